"""What the manual points at is there, and so is each page that the code points at."""

import re

import pytest

from tests.docs.pages import PAGES, name_of
from tools import ROOT

FOLDERS = ("dsl", "codegen", "game", "runtime", "cli", "tests", "tools", "examples")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    prose = re.sub(r"(?ms)^```.*?^```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    return [target for target in re.findall(r"\]\(([^)\s]+)\)", prose) if "://" not in target]


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=name_of)
def test_its_links_lead_somewhere(page):
    assert [link for link in links(page) if not leads_somewhere(page, link)] == []


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_paths_that_it_names_exist(page):
    text = re.sub(r"Write `\S+`", "", page.read_text(encoding="utf-8"))
    named = re.findall(rf"`((?:{'|'.join(FOLDERS)})/[a-z_/.]*)`", text)
    yet_to_write = re.findall(r"Save this as `(\S+)`", text)
    assert [path for path in named if path not in yet_to_write and not (ROOT / path).exists()] == []


def test_the_contents_list_every_page():
    contents = ROOT / "docs" / "README.md"
    listed = {(contents.parent / link).resolve() for link in links(contents)}
    assert set((ROOT / "docs").rglob("*.md")) - listed == {contents}


def test_the_code_names_only_real_pages():
    files = [path for folder in FOLDERS for path in (ROOT / folder).rglob("*.py")]
    named = {page for path in files for page in re.findall(r"\bdocs/[\w/-]+\.md", path.read_text())}
    assert named
    assert sorted(page for page in named if not (ROOT / page).exists()) == []
