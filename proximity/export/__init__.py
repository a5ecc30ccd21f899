"""Files for elsewhere: quizzes, worksheets, slides, matrices and code."""
