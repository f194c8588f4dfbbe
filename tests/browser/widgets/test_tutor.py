"""The tutor, worked as a student works it."""

import pytest
from browser.widget_helpers import PATIENCE, button, python_phase, widget_on
from playwright.sync_api import expect

from perceptron.practice.tutor.problems import fresh

PAGE = "practice/tutor.html"
PHONE = {"viewport": {"width": 375, "height": 720}, "has_touch": True, "is_mobile": True}


def press(page, *keys):
    """Type entries. A choice is made by its first character, and needs no Enter."""
    page.keyboard.type("".join(keys))


def last_line(widget):
    cells = widget.locator("table.rows tbody tr").last.locator("td").all_text_contents()
    return [cell.replace("\xa0", " ") for cell in cells[1:]]


def started(open_page, **options):
    """Open the first problem, and pass its worked line, which leaves (0, −2; −1)."""
    page = open_page(PAGE, **options)
    tutor = widget_on(page, "tutor")
    button(tutor, "My turn").click()
    return page, tutor


def test_a_slip_is_named_and_the_picture_follows_the_table(open_page):
    page, tutor = started(open_page, reduced_motion="reduce")
    assert python_phase(page) in ("off", "loading", "starting")
    press(page, "-6\n")
    expect(tutor.locator(".remark")).to_contain_text("The bias was left out")
    boundary = tutor.locator(".boundary:not(.ghost)")
    before = boundary.get_attribute("points")
    press(page, "-14/2\n000\n-2,0\n-1\n", "-5\n01", "-3\n0\n-1\n")
    expect(tutor.locator(".remark")).to_contain_text("The bias was not updated")
    press(page, "0\n")
    assert last_line(tutor) == ["(−3, 2)", "1", "−5", "0", "1", "(−3, 0; 0)"]
    assert boundary.get_attribute("points") != before
    press(page, "c")
    expect(tutor.locator(".remark")).to_contain_text("Only a clean epoch converges")


def test_python_and_the_problems_are_loaded_while_the_student_works(open_page):
    page, _ = started(open_page)
    page.wait_for_function("coursePython.status.phase === 'ready'", timeout=PATIENCE)
    loaded = "import sys; print('perceptron.practice.tutor.problems' in sys.modules)"
    assert page.evaluate("(code) => coursePython.run(code)", loaded)["output"] == "True\n"


def test_a_phone_needs_no_keyboard_and_no_scrolling(open_page):
    page, tutor = started(open_page, **PHONE)
    for key in "minus", "9", "delete", "7", "Enter":
        button(tutor, key).tap()
    for choice in "0", "0":
        tutor.locator(".choices").get_by_role("button", name=choice, exact=True).tap()
    button(tutor, "Same").tap()
    assert last_line(tutor)[:2] == ["(−3, 2)", "1"]
    for part in tutor.locator(".picture"), button(tutor, "Enter"):
        expect(part).to_be_in_viewport(ratio=0.95)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_work_survives_a_reload_and_reaches_a_second_tab(open_page):
    page, tutor = started(open_page, http=True)
    press(page, "-7\n000\n-2")
    other = page.context.new_page()
    other.goto(page.url)
    boxes = widget_on(other, "tutor").locator(".entry input")
    expect(boxes.nth(1)).to_have_value("-2")
    boxes.nth(2).fill("-1")
    expect(tutor.locator(".entry input").nth(2)).to_have_value("-1")
    page.reload()
    button(widget_on(page, "tutor"), "Enter").click()
    assert last_line(tutor)[0] == "(−3, 2)"


def test_help_fades_after_a_good_table_and_python_sets_the_next(open_page):
    page, tutor = started(open_page)
    press(page, "-7\n000\n-2\n-1\n", "-5\n01-3\n0\n0\n", "g")
    press(page, "0\n1--3\n-2\n-1\n", "-16\n00-3\n-2\n-1\n", "4\n10-3\n-2\n-1\n", "g")
    press(page, "-5\n00-3\n-2\n-1\n", "-16\n00-3\n-2\n-1\n", "4\n10-3\n-2\n-1\n", "c")
    expect(tutor.locator(".review")).to_contain_text("no slip. The run converges at (−3, −2; −1)")
    page.keyboard.press("Enter")
    expect(tutor.locator(".entry input")).to_be_focused(timeout=PATIENCE)
    expect(tutor.get_by_label("Help")).to_have_value("formulas")
    expect(tutor.locator(".sum")).to_have_count(0)
    button(tutor, "Show the sum").click()
    expect(tutor.locator(".sum")).to_contain_text("z = ")


def test_the_book_is_the_solvers_and_needs_no_python(open_page):
    page = open_page("practice/solver.html")
    widget_on(page, "solver").get_by_label("My textbook").select_option("mitchell")
    page.goto(page.url.replace("solver", "tutor"))
    tutor = widget_on(page, "tutor")
    assert last_line(tutor)[0].startswith("(1, ") and last_line(tutor)[4] in ("2", "−2")
    assert python_phase(page) == "off"


def test_an_own_table_is_worked_a_bare_line_at_a_time(open_page):
    page = open_page(PAGE)
    tutor = widget_on(page, "tutor")
    tutor.get_by_label("Help").select_option("bare")
    button(tutor, "My table").click()
    tutor.locator("textarea").fill("a;b;c;y\n1;0,5;2;0\n0;1;1")
    button(tutor, "Work it").click()
    expect(tutor.get_by_role("alert")).to_be_visible(timeout=PATIENCE)
    tutor.locator("textarea").fill("a;b;c;y\n1;0,5;2;0\n0;1;1;1")
    button(tutor, "Work it").click()
    expect(tutor.locator(".entry input").first).to_be_focused(timeout=PATIENCE)
    press(page, "0\n1-", "1\n1/2\n2\n1\n")
    expect(tutor.locator(".remark")).to_contain_text("added instead of subtracted")
    assert last_line(tutor) == ["(1, 0.5, 2)", "0", "0", "1", "−1", "?"]
    page.reload()
    expect(tutor.locator(".entry input").nth(1)).to_have_value("1/2", timeout=PATIENCE)


def test_a_drill_that_went_wrong_comes_back_with_new_numbers(open_page):
    page = open_page(PAGE)
    tutor = widget_on(page, "tutor")
    button(tutor, "Drills").click()
    question, met = tutor.locator(".drill p").first.text_content(), []
    for _ in range(3):
        met.append(tutor.locator(".topic").text_content())
        button(tutor, "Show the solution").click()
        button(tutor, "Next drill").click()
    assert len(set(met)) == 3
    expect(tutor.locator(".topic")).to_have_text(met[0], timeout=PATIENCE)
    assert tutor.locator(".drill p").first.text_content() != question


def test_a_dropped_topic_is_passed_over(open_page):
    page = open_page(PAGE)
    tutor = widget_on(page, "tutor")
    for name in "Drills", "The boundary", "Not in my course", "A forward pass", "Show the solution":
        button(tutor, name).click()
    page.keyboard.press("Enter")
    expect(tutor.locator(".topic")).to_have_text("Distance to the boundary")


@pytest.mark.parametrize("book", ["", "mitchell"])
def test_any_unit_that_fits_a_gate_is_right(open_page, book):
    page = open_page(PAGE)
    tutor = widget_on(page, "tutor")
    tutor.get_by_label("My textbook").select_option(book)
    button(tutor, "Drills").click()
    button(tutor, "Build a gate").click()
    expect(tutor.locator(".topic")).to_have_text("Build a gate", timeout=PATIENCE)
    asks = fresh("gate", 0, {"book": book}, {"book": book})["asks"]
    pins = [entry for ask in asks for entry in ask["pin"]]
    for factor, words in (-1, "Your unit gives"), (3, "Right."):
        for box, pin in zip(tutor.locator(".entry input").all(), pins, strict=True):
            box.fill(f"{factor} * ({pin})")
        button(tutor, "Enter").click()
        expect(tutor.locator(".remark")).to_contain_text(words)


@pytest.mark.parametrize("is_shown", [False, True])
def test_a_table_finishes_its_exercise_unless_an_answer_was_shown(open_page, is_shown):
    page = open_page("chapters/05-learning-rule.html")
    exercise = page.locator("[data-exercise=one-epoch-by-hand]")
    exercise.get_by_text("Work it line by line").click()
    exercise.locator(".entry input").click()
    if is_shown:
        button(exercise, "Show the sum").click()
        button(exercise, "Show the answer").click()
    press(page, "2\n" * (not is_shown), "1--0.5\n0\n-0.5\n", "-2\n011\n0\n0\n", "-2\n001\n0\n0\n")
    expect(exercise.locator(".review")).to_contain_text("The unit is (1, 0; 0)")
    assert ("is-done" in exercise.get_attribute("class")) != is_shown
    button(exercise, "New numbers").click()
    expect(exercise.locator(".feedback")).to_contain_text("Set 2")
    exercise.get_by_text("Work it line by line").click()
    expect(exercise.locator(".exercise-table tbody tr").first).to_contain_text("(1, 0; −1)")


def test_paper_gets_a_blank_table(open_page):
    page = open_page(PAGE, java_script_enabled=False)
    expect(page.locator("table.blank-trace tbody tr")).to_have_count(9)
    expect(page.locator("table.blank-trace")).to_be_visible()
