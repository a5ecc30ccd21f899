"""The parts of a `Visit`, one file for each. They hold data, and never import Streamlit."""
