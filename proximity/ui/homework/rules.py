"""What students and teachers are told of what is kept, and of how work is marked."""

from proximity.classes import limits

_DAYS = limits.HOMEWORK_LASTS // limits.DAY
_DAYS_AFTER_CLOSING = limits.KEPT_AFTER_CLOSING // limits.DAY

HOW_LONG_IT_IS_KEPT = (
    f"All of it is deleted {_DAYS} days after the last answer from anyone in the class, or "
    f"{_DAYS_AFTER_CLOSING} days after the closing time if that is later."
)
WHAT_IS_KEPT = (
    "Once you start, this server keeps the name that you give, the answers that you hand in, when "
    "you handed them in, and their marks. Your teacher can see them, and other students cannot. "
    f"{HOW_LONG_IT_IS_KEPT} Your teacher can also delete it sooner."
)
LOW_STAKES = (
    "Names are not verified, so a student can start again under any name. This app can solve any "
    "of the problems. So homework suits low-stakes work, and not an exam."
)
HOW_IT_IS_MARKED = """\
- Each problem is worth 1 mark, and you can hand it in only once. After that, you see its solution.
- The boxes of a problem count equally. An empty box earns nothing, even if your last answer is \
right, so fill in the steps too.
- You can type decimals, fractions or roots. Rounding costs nothing if you keep at least 2 decimal \
places. An answer that is rounded to one digit, such as 0.2 for 0.222, earns half of its box.
- A mistake costs only its own box. A later box still counts as right if you work it out correctly \
from your own values.
- That does not apply to made-up work: the same number in every box, or at least two more wrong \
steps than right ones. A step that only follows from a mistake is not counted as either.
- If a box cannot be read as a number, nothing is handed in, and you can correct it."""
