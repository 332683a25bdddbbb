"""Fixtures for the page tests. Those for a real browser are in browser/conftest.py."""

from pathlib import Path

import pytest
from streamlit.runtime.pages_manager import PagesManager
from streamlit.testing.v1 import AppTest

ROOT = Path(__file__).parent.parent


@pytest.fixture
def open_page(tmp_path, monkeypatch):
    """`open_page("prune", lang="zh", table="iris")` runs a page as that link would, in an AppTest."""
    # AppTest does not run an st.App, so it gets a script that calls main(), with the pages beside it.
    monkeypatch.setattr(PagesManager, "is_pages_directory_enabled", False)  # as under st.App
    script = tmp_path / "run_app.py"
    script.write_text("import app\napp.main()\n")
    (tmp_path / "pages").mkdir()
    for page in (ROOT / "pages").glob("[a-z]*.py"):
        (tmp_path / "pages" / page.name).write_bytes(page.read_bytes())

    def opened(page="steps", **link):
        test = AppTest.from_file(script, default_timeout=60)
        test.query_params.update({name: str(value) for name, value in link.items()})
        test.run()
        if page != "steps":
            test.switch_page(f"pages/{page}.py").run()
        assert not test.exception
        return test

    return opened
