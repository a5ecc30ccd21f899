"""Each role's main path in a second browser."""

from driving import needs
from firefox import ENTER, PAGE_DOWN, firefox_at, firefox_path
from setting_homework import ALL_RIGHT, DECK

from proximity.classes.database import current_database
from proximity.classes.store import ClassKind, open_class


def a_lesson_and_its_lab(tab, url):
    tab.go(f"{url}/distances")
    tab.sees(".result b", "3.606")
    tab.click("svg [data-id='1'] circle", drag=(60, 0))
    tab.until("all('input[data-id=\"1-1\"]')[0].value > 4")
    tab.fill("input[data-id='1-1']", "5")
    tab.fill("input[data-id='1-2']", "5")  # B is now 4 east and 3 north of A
    tab.click("button", "Open this data in the Lab")  # with no Enter
    tab.until("location.search.startsWith('?s=')")
    tab.reload()
    tab.until("all('.result b')[0]?.textContent === '5'")
    tab.sees(".katex-display", "25")


def a_homework(tab, url):
    code, _ = open_class(current_database(), ClassKind.HOMEWORK, DECK)
    tab.go(f"{url}/join?c={code}")
    tab.fill(".stTextInput input", f"Ann{ENTER}")
    tab.click("button", "first card")
    for name, text in ALL_RIGHT.items():
        tab.fill(f".box input[data-id='{name}']", text)
    tab.click("button", "Hand in")
    tab.click("button:enabled", "Yes")
    tab.sees(".outcome", "5 of")


def a_live_class(tab, url, browser):
    code, key = open_class(current_database(), ClassKind.LIVE, DECK)
    phone = browser.open(f"{url}/join?c={code}", 360, 640)
    tab.go(f"{url}/class?c={code}#key=teacher.{code}.{key}")
    tab.sees(".count b", "1")
    assert key not in tab.until("location.href")
    tab.type(PAGE_DOWN)
    phone.fill("#answer", f"0.3{ENTER}")
    phone.sees("#status", "0.3")
    tab.sees(".count", "1of 1")
    for label in ("Show the votes", "Solution"):
        tab.sees("button[aria-disabled=false]", label)
        tab.type(PAGE_DOWN)
    tab.sees("li", "simple matching")
    phone.sees("#solution", "0.222")


def test_a_student_and_a_teacher_can_work_in_firefox(server, tmp_path):
    with firefox_at(needs(firefox_path(), "Firefox"), tmp_path) as browser:
        tab = browser.open("about:blank")
        a_lesson_and_its_lab(tab, server.url)
        a_homework(tab, server.url)
        a_live_class(tab, server.url, browser)
        assert browser.errors == []
