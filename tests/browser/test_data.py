"""The Data page in a real browser."""

from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

INPUTS = Path(__file__).parents[1] / "inputs"
WORKSHEET = (
    "sky\twind\tplay\nsun\tweak\tyes\nsun\tstrong\tno\nrain\tweak\tyes\nrain\tstrong\tno\nsun\tweak\tno\n"
)


def press(tab, name):
    tab.get_by_test_id("stMain").get_by_text(name, exact=True).click()


def cell(tab, row, column):
    return tab.get_by_label(f"Row {row}, column {column}", exact=True)


def paste(tab, text):
    press(tab, "Paste")
    tab.locator("textarea").fill(text)
    press(tab, "Use this table")
    expect(tab.locator(".in-use")).to_contain_text("Pasted table")


def test_upload_in_chinese_and_a_refusal_keeps_table_and_step(visit):
    tab = visit("data", lang="zh", table="dapaidang", step=2)
    press(tab, "上传")
    box = tab.get_by_test_id("stFileUploaderDropzone")
    expect(box).not_to_contain_text("Upload", use_inner_text=True)
    expect(box).not_to_contain_text("per file", use_inner_text=True)
    assert "选择文件" in box.locator("button").evaluate("b => getComputedStyle(b, '::after').content")
    box.locator("input").set_input_files(INPUTS / "error_extra_cell.csv")
    expect(tab.locator(".alert")).to_contain_text("多余的单元格")
    expect(tab.locator(".root-gains")).to_contain_text("0.805")
    assert "step=2" in tab.url
    box.locator("input").set_input_files(INPUTS / "gbk.csv")
    expect(tab.locator(".gains .best")).to_contain_text("茶叶")
    expect(tab.locator(".alert")).to_have_count(0)
    tab.wait_for_url("**/data?table=own&lang=zh&step=1")


def test_paste_on_a_phone_and_go_on_to_the_homework(visit):
    tab = visit("data", width=390)
    paste(tab, WORKSHEET)
    expect(tab.locator(".gains .best")).to_contain_text("0.420")
    assert tab.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
    press(tab, "Check my homework")
    tab.wait_for_url("**/check?*table=own*")


def test_no_edit_is_lost(visit):
    tab = visit("data")
    press(tab, "Type or edit")
    cell(tab, 1, 5).fill("yes")
    cell(tab, 2, 5).fill("yes")
    expect(tab.locator(".impurity")).to_contain_text("0.750")  # 11 against 3

    cell(tab, 6, 5).fill("yes")
    press(tab, "Build the tree")
    expect(tab.locator(".story")).to_be_visible()
    expect(tab.locator(".impurity")).to_contain_text("0.592")  # 12 against 2
    tab.get_by_role("link", name="Data").click()

    tab.get_by_label("Name 1", exact=True).fill("sky")
    tab.get_by_text("中文").click()
    expect(tab.locator(".root-gains")).to_contain_text("根节点")
    expect(tab.locator(".gains")).to_contain_text("sky")
    tab.get_by_text("English").click()

    press(tab, "+ Column")
    tab.keyboard.type("mood")
    tab.keyboard.press("Enter")
    tab.keyboard.type("calm")
    tab.get_by_label("Remove column 2").click()
    tab.get_by_label("Remove row 14").click()
    expect(tab.locator(".in-use")).to_contain_text("13 rows, 4 attributes")
    expect(tab.locator(".gains")).to_contain_text("mood")
    press(tab, "Undo")
    expect(tab.locator(".in-use")).to_contain_text("14 rows, 4 attributes")

    press(tab, "Built-in")
    for title in "Food stall", "Badminton (edited)":
        tab.get_by_role("combobox", name="Table", exact=True).click()
        tab.get_by_role("option", name=title).click()
        expect(tab.locator(".in-use")).to_contain_text(title)
    press(tab, "Type or edit")
    expect(cell(tab, 1, 4)).to_have_value("calm")


def test_typing_goes_on_while_a_refusal_disappears(visit):
    tab = visit("data")
    press(tab, "Type or edit")
    expect(cell(tab, 1, 1)).to_be_visible()
    menu = tab.get_by_label("Role of column 1")
    menu.scroll_into_view_if_needed()  # and let it settle, since scrolling closes a menu
    tab.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    menu.click()
    tab.get_by_role("option", name="Number").click()
    expect(tab.locator(".alert")).to_be_in_viewport()
    cell(tab, 1, 5).fill("y")
    expect(tab.locator(".in-use")).to_contain_text("3 classes")
    tab.keyboard.type("es")
    expect(tab.locator(".impurity")).to_contain_text("0.863")  # 10 against 4


def test_a_half_typed_grid_waits(visit):
    tab = visit("data")
    press(tab, "Type or edit")
    press(tab, "Start an empty table")
    expect(cell(tab, 1, 1)).to_have_value("")
    cell(tab, 1, 1).fill("sun")
    press(tab, "Build the tree")
    expect(tab.locator(".story")).to_contain_text("0.247")
    tab.get_by_role("link", name="Data").click()
    expect(cell(tab, 1, 1)).to_have_value("sun")
    cell(tab, 1, 4).fill("yes")
    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.evaluate("navigator.clipboard.writeText('rain\\t\\t\\tno\\r\\nrain\\t\\t\\tno\\r\\n')")
    cell(tab, 2, 1).press("ControlOrMeta+v")
    expect(tab.locator(".in-use")).to_contain_text("3 rows, 1 attribute, 2 classes")


def test_a_link_is_copied_without_the_clipboard_api_and_survives_a_reload(visit):
    tab = visit("data", decimals=4)
    paste(tab, WORKSHEET)
    tab.evaluate("Object.defineProperty(navigator, 'clipboard', { value: undefined })")  # as on plain http
    press(tab, "Copy link")
    expect(tab.get_by_text("Copied.")).to_be_visible()
    assert "data=" not in tab.url
    tab.keyboard.press("Escape")
    tab.locator("textarea").fill("")
    tab.locator("textarea").press("ControlOrMeta+v")
    copied = urlsplit(tab.locator("textarea").input_value())
    assert copied.path == "/"

    student = visit(**dict(parse_qsl(copied.query)))
    expect(student.locator(".gains .best")).to_contain_text("0.4200")
    student.get_by_role("button", name="Next").click()
    student.wait_for_url("**step=2**")
    story = student.locator(".story").inner_text()
    student.reload()
    expect(student.locator(".story")).to_have_text(story, use_inner_text=True)


def test_text_stays_text(visit):
    name, values = "<b>x</b> $a$", ["![](http://127.0.0.1:9/a.png)", "<img src=x>", "=1+1", "**>50K**"]
    rows = [f"{value}\t{values[at % 2 + 1]}" for at, value in enumerate([*values, *values, "**>50k**"])]
    tab = visit("data")
    press(tab, "Upload")
    data = "\n".join([f"{name}\t:red[y]", *rows]).encode()
    tab.locator("input[type=file]").set_input_files({"name": "<i>*a*.csv", "mimeType": "", "buffer": data})
    expect(tab.locator(".in-use h3")).to_have_text("<i>*a*.csv")
    expect(tab.locator(".notice").first).to_contain_text(name)
    for value in values:
        expect(tab.locator(".st-key-columns")).to_contain_text(value)
        expect(tab.locator(".first-rows")).to_contain_text(value)
    expect(tab.get_by_test_id("stMain").locator("img, .katex, a[href*='png']")).to_have_count(0)
    with tab.expect_download() as download:
        press(tab, "Download CSV")
    saved = Path(download.value.path()).read_text(encoding="utf-8-sig")
    assert saved.count("=1+1") == saved.count("'=1+1") > 0
    press(tab, "Type or edit")
    expect(cell(tab, 2, 1)).to_have_value("<img src=x>")
    expect(tab.get_by_test_id("stMain").locator("img")).to_have_count(0)


def test_row_counts_travel_in_a_link_and_tab_adds_a_row(visit):
    tab = visit("data")
    paste(tab, "sky,play,count\nsun,yes,6\nsun,no,2\nrain,yes,3\nrain,no,3")
    press(tab, "Repeat the rows")
    expect(tab.locator(".gains .best")).to_contain_text("0.048")
    press(tab, "Copy link")
    link = dict(parse_qsl(urlsplit(tab.get_by_label("Link", exact=True).input_value()).query))
    tab = visit("data", **link)
    expect(tab.locator(".in-use")).to_contain_text("14 rows")

    press(tab, "Type or edit")
    cell(tab, 4, 3).focus()
    for text in "fog", "yes", "4", "":
        tab.keyboard.press("Tab")
        tab.keyboard.type(text)
    expect(tab.locator(".in-use")).to_contain_text("18 rows")
    for _ in range(3):
        tab.keyboard.press("Tab")
    expect(tab.get_by_role("button", name="+ Row")).to_be_focused()
