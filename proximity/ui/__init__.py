"""The only code that imports Streamlit, besides the pages."""
