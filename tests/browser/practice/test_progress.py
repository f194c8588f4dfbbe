import json
from pathlib import Path

import pytest
from browser.widget_helpers import button, widget_on
from playwright.sync_api import expect

KEY = "perceptron-progress"
# Format 1, as readers have it stored. It must open in every later release.
FORMAT_1 = '{"format":"perceptron-progress","version":1,"done":["forward-pass","tie-case"]}'
INDEX, WORKOUT = "practice/exercises.html", "practice/workout.html"
CHAPTER = "chapters/05-learning-rule.html"
# What the site of release 1.0.0 stored, exported and gave as a link.
RELEASED = json.loads(Path(__file__).with_name("stored-by-1.0.0.json").read_text("utf-8"))
# Pages that take the browser for Firefox keep everything in a frame, as they do there.
every_shelf = pytest.mark.parametrize(
    "how", [{}, {"http": True}, {"user_agent": "Firefox"}], ids=["file", "http", "frame"]
)


def holding(page, text, key=KEY):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
    page.reload()
    return page


def stored(page, key=KEY):
    return page.evaluate("key => localStorage.getItem(key)", key)


def prove_xor(page):
    exercise = page.locator('[data-exercise="xor-impossible"]')
    exercise.locator("details.solution > summary").click()
    for box in exercise.locator(".points input").all():
        expect(exercise).not_to_contain_class("is-done")
        box.press("Space")
    expect(exercise).to_contain_class("is-done")


def exercise_on(page, name):
    page.evaluate("courseStore.ready")
    return page.locator(f'[data-exercise="{name}"]')


def export(page, name="Export"):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path().read_text("utf-8")


def upload(page, text):
    file = {"name": "p.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator(".progress input[type=file]").set_input_files(file)


@pytest.mark.parametrize("http", [False, True])
def test_progress_reaches_the_index_and_its_filters(open_page, http):
    page = holding(open_page(WORKOUT, http=http), FORMAT_1)
    prove_xor(page)
    page.goto(page.url.replace(WORKOUT, INDEX))
    rows = page.locator("tr[data-id]:visible")
    page.select_option("[name=status]", "done")
    expect(rows).to_have_count(3)
    page.select_option("[name=level]", "1")
    expect(rows).to_have_count(2)
    page.select_option("[name=chapter]", "15")
    expect(rows).to_have_count(0)


def test_export_reset_and_import(open_page):
    page = holding(open_page(INDEX), FORMAT_1)
    exported = export(page)
    assert json.loads(exported)["done"] == ["forward-pass", "tie-case"]
    page.once("dialog", lambda question: question.dismiss())
    page.get_by_role("button", name="Reset").click()
    assert stored(page) == FORMAT_1
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Reset").click()
    expect(page.locator("tr.is-done")).to_have_count(0)
    upload(page, exported)
    expect(page.locator("tr.is-done")).to_have_count(2)
    upload(page, FORMAT_1.replace("tie-case", "not-gate"))
    expect(page.locator("tr.is-done")).to_have_count(3)


def test_reset_forgets_the_exercises_tables_but_not_their_help(open_page):
    page = open_page(CHAPTER)
    exercise = exercise_on(page, "one-epoch-by-hand")
    exercise.get_by_text("Work it line by line").click()
    exercise.locator(".entry input").fill("2")
    page.keyboard.press("Enter")
    exercise.get_by_label("Help").select_option("worked")
    assert stored(page, "perceptron-table-one-epoch-by-hand")
    page.goto(page.url.replace(CHAPTER, INDEX))
    page.once("dialog", lambda question: question.accept())
    button(page, "Reset").click()
    assert stored(page, "perceptron-table-one-epoch-by-hand") is None
    assert json.loads(stored(page, "perceptron-table-help"))["help"] == "worked"


def test_the_index_is_redrawn_for_a_mark_and_not_for_other_work(open_page):
    page = open_page(INDEX)
    expect(page.locator(".shown")).to_contain_text("You have done 0")
    page.locator(".shown").evaluate("(line) => { line.textContent = 'untouched' }")
    page.evaluate("courseStore.set('perceptron-draft-code-an-update', 'typing')")
    expect(page.locator(".shown")).to_have_text("untouched")
    page.evaluate("([key, text]) => courseStore.set(key, text)", [KEY, FORMAT_1])
    expect(page.locator(".shown")).to_contain_text("You have done 2")


@pytest.mark.parametrize("text", ["", "null", "[1]", FORMAT_1[:-5], FORMAT_1.replace(":1", ":3")])
def test_a_bad_file_changes_nothing(open_page, text):
    page = holding(open_page(INDEX), FORMAT_1)
    upload(page, text)
    expect(page.locator(".progress .feedback")).to_contain_text("Nothing was changed")
    assert stored(page) == FORMAT_1


def test_a_damaged_record_is_salvaged_and_kept(open_page):
    page = holding(open_page(WORKOUT), FORMAT_1[:-5])
    prove_xor(page)
    assert json.loads(stored(page))["done"] == ["forward-pass", "xor-impossible"]
    assert stored(page, f"{KEY}-damaged") == FORMAT_1[:-5]


def test_a_newer_record_is_left_alone(open_page):
    newer = FORMAT_1.replace(":1", ":2")
    page = holding(open_page(WORKOUT), newer)
    prove_xor(page)
    assert stored(page) == newer


@pytest.mark.parametrize(
    "refusal",
    [
        "Storage.prototype.setItem = () => { throw new Error('full') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })",
    ],
)
def test_refused_storage_breaks_nothing(open_page, refusal):
    page = open_page(WORKOUT, before=refusal)
    prove_xor(page)
    page.get_by_title("Switch to the dark theme").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    box = exercise_on(page, "one-update").locator("input").first
    box.fill("1/7")
    page.reload()
    expect(box).to_have_value("1/7")
    expect(page.get_by_role("alert")).to_contain_text("will not store your work")
    saved = json.loads(export(page, "Export it"))
    assert saved["done"] == ["xor-impossible"]
    assert "1/7" in saved["work"]["answers-one-update"]


@every_shelf
def test_answers_ticks_and_new_numbers_survive_a_reload_and_reach_another_tab(open_page, how):
    page = open_page(WORKOUT, **how)
    other = page.context.new_page()
    other.goto(page.url)
    update, proof = exercise_on(page, "one-update"), exercise_on(page, "xor-impossible")
    button(update, "New numbers").click()
    expect(update).to_contain_text("Set 2")
    update.locator("input").first.fill("-0.3")
    button(update, "Check").click()
    proof.locator("details.solution > summary").click()
    proof.locator(".points input").last.check()
    expect(exercise_on(other, "xor-impossible").locator(".points input").last).to_be_checked()
    page.reload()
    for tab in page, other:
        update = exercise_on(tab, "one-update")
        expect(update.locator("input").first).to_have_value("-0.3")
        expect(update.locator(".box").first).to_have_attribute("data-state", "right")
    expect(proof.locator(".points input").last).to_be_checked()
    button(update, "Clear my answers").click()
    expect(exercise_on(page, "one-update").locator("input").first).to_have_value("")


def test_done_means_every_part_and_can_be_undone(open_page):
    exercise = exercise_on(open_page(WORKOUT), "step-and-sigmoid")
    box, ticks = exercise.get_by_role("textbox"), exercise.locator(".points input").all()

    def answer(text):
        box.fill(text)
        box.press("Enter")

    answer("1/2")
    expect(exercise.locator(".feedback")).to_contain_text("Right. To finish, open the solution")
    answer("7")
    exercise.locator("details.solution > summary").click()
    for tick in ticks:
        tick.check()
    expect(exercise.locator(".points")).to_contain_text("To finish, answer the boxes")
    expect(exercise).not_to_contain_class("is-done")
    for undo in button(exercise, "Undo").click, ticks[0].uncheck:
        answer("1/2")
        expect(exercise).to_contain_class("is-done")
        undo()
        expect(exercise).not_to_contain_class("is-done")


@every_shelf
def test_what_the_first_release_stored_opens_whole_and_is_exported(open_page, how):
    page = open_page(CHAPTER, **how)
    page.evaluate("courseStore.ready")
    plant = "(texts) => { localStorage.clear(); Object.assign(localStorage, texts) }"
    page.evaluate(plant, RELEASED["storage"])
    page.reload()
    draft = RELEASED["storage"]["perceptron-draft-code-an-update"]
    exercise = exercise_on(page, "code-an-update")
    button(exercise, "Go on with your code").click()
    expect(exercise.get_by_role("textbox")).to_have_value(draft)
    page.goto(page.url.replace(CHAPTER, INDEX))
    expect(page.locator("tr.is-done")).to_have_count(2)
    saved = json.loads(export(page))
    assert saved["done"] == ["forward-pass", "xor-impossible"]
    saved["work"].pop("last-read", None)  # This visit's own, if it stayed long enough.
    assert saved["work"] == {"draft-code-an-update": draft}


def test_the_first_releases_file_and_link_open(open_page):
    page = open_page(INDEX)
    upload(page, RELEASED["export"])
    expect(page.locator("tr.is-done")).to_have_count(2)
    playground = widget_on(open_page(f"practice/playground.html{RELEASED['link']}"), "playground")
    expect(playground.locator(".story")).to_contain_text("Step 2 of 16")
    expect(playground.locator(".story")).to_contain_text("After(0, 1; 0)")


def test_an_import_replaces_no_code_and_counts_only_real_exercises(open_page):
    page = open_page(INDEX)
    page.evaluate("localStorage.setItem('perceptron-draft-code-an-update', 'here')")
    work = {"draft-code-an-update": "there", "draft-code-an-epoch": "new", "junk": 1}
    upload(page, json.dumps({"format": KEY, "version": 2, "done": ["not-gate", "x"], "work": work}))
    expect(page.locator(".progress .feedback")).to_contain_text("file: 1. It also names 1 that")
    assert stored(page, "perceptron-draft-code-an-epoch") == "new"
    page.goto(page.url.replace(INDEX, CHAPTER))
    exercise = exercise_on(page, "code-an-update")
    for name, code in ("Go on with your code", "here"), ("Earlier code", "there"):
        button(exercise, name).click()
        expect(exercise.get_by_role("textbox")).to_have_value(code)


@pytest.mark.parametrize("text", ["{", '{"version":9,"sets":1}'])
def test_answers_that_cannot_be_read_are_set_aside(open_page, text):
    key = "perceptron-answers-one-update"
    page = holding(open_page(WORKOUT), text, key)
    exercise_on(page, "one-update").locator("input").first.fill("1")
    assert stored(page, f"{key}-unread") == text
