"""Steps as Markdown, HTML, LaTeX and plain text."""
