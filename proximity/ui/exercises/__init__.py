"""Problems on the screen. Start from `problem.show_problem`."""
