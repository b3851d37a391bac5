from io import BytesIO

import pytest
from pypdf import PdfReader

from boutbook.print.merge import merge
from boutbook.print.weasy import weasyprint


@pytest.mark.parametrize("anchor", ["end", "fin-é"])
def test_a_link_stays_within_its_part_though_others_have_the_same_anchor(anchor):
    text = f'<a href="#{anchor}">On</a><p id="{anchor}" style="break-before: page">End</p>'
    part = weasyprint.HTML(string=text).write_pdf()
    kit = PdfReader(BytesIO(merge("Kit", [("Part", part)] * 3)))
    links = [page["/Annots"][0].get_object()["/Dest"] for page in kit.pages[::2]]
    targets = [kit.get_destination_page_number(kit.named_destinations[link]) for link in links]
    assert targets == [1, 3, 5]
