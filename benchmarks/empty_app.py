"""The least that a Streamlit page can do in answer to a key."""

import streamlit as st

st.session_state["presses"] = st.session_state.get("presses", 0) + st.button("Next", shortcut="Right")
st.html(f'<p class="story">{st.session_state["presses"]}</p>')
