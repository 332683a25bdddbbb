"""ID3 Tutor: `streamlit run app.py`."""

import streamlit as st

from pages.shared import warm_up

# The three jobs, and each page's icon. A page called "name" is pages/name.py, at the address /name.
MENU = {
    "": {"data": "table"},
    "teach": {"steps": "account_tree", "prune": "content_cut", "compare": "compare"},
    "homework": {"check": "task_alt", "calculator": "calculate", "solution": "description"},
    "practise": {"practice": "edit"},
}
HOME = "steps"
IMPORTS = warm_up.start()


def main() -> None:
    IMPORTS.join()
    from pages.shared import frame, state

    st.set_page_config("ID3 Tutor", page_icon=frame.ICON, layout="wide", initial_sidebar_state="collapsed")
    say = state.display().text
    menu = {
        group and say(f"app.group.{group}"): [
            st.Page(
                f"pages/{name}.py",
                title=say(f"app.page.{name}"),
                icon=f":material/{icon}:",
                default=name == HOME,
            )
            for name, icon in pages.items()
        ]
        for group, pages in MENU.items()
    }
    frame.show(st.navigation(menu, position="top").run)


# Without st.App, a link to a page would skip this file on a server that has just started.
app = st.App(main)
