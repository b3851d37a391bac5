"""Writing the tags of all of a document's sections as one tree, which makes it PDF/UA-1."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..weasy import pydyf
from .marks import Link, Mark, Tag


class Placed(NamedTuple):
    """A section's tags, and the PDF's objects for what they refer to."""

    tags: Sequence[Tag]
    pages: Sequence[Any]
    streams: Mapping[int, Any]


def write_tags(pdf: Any, document: Any, sections: Sequence[Placed]) -> None:
    pdf.catalog.update(
        StructTreeRoot=_Tree(pdf).root(sections).reference,
        MarkInfo=pydyf.Dictionary({"Marked": "true"}),
        ViewerPreferences=pydyf.Dictionary({"DisplayDocTitle": "true"}),
    )
    document.metadata.include_in_pdf(pdf, "ua", 1, conformance=None, compress=False)


class _Tree:
    def __init__(self, pdf: Any) -> None:
        self._pdf = pdf
        self._parents: list[Any] = []
        """The PDF's parent tree, which leads from streams and links back to the structure."""
        self._levels: list[int] = []
        """Of the headings that are open, as the HTML numbers them."""

    def root(self, sections: Sequence[Placed]) -> Any:
        root = self._add(Type="/StructTreeRoot")
        whole = self._add(S="/Document", P=root.reference, K=pydyf.Array())
        for section in sections:
            for page in section.pages:
                page["Tabs"] = "/S"
            whole["K"] += [self._element(tag, whole, section) for tag in section.tags]
        numbers = pydyf.Array(item for pair in enumerate(self._parents) for item in pair)
        root.update(K=whole.reference, ParentTree=self._add(Nums=numbers).reference)
        return root

    def _element(self, tag: Tag, parent: Any, section: Placed) -> Any:
        element = self._add(S=f"/{self._name(tag)}", P=parent.reference)
        element["K"] = pydyf.Array(
            self._claim(kid, element, section)
            if isinstance(kid, Mark)
            else self._element(kid, element, section)
            for kid in tag.kids
        )
        element["K"] += [
            self._link(link, description, element, section)
            for link, description in tag.links
            if link.link_annotation
        ]
        if tag.alt:
            element["Alt"] = pydyf.String(tag.alt)
        if tag.attributes:
            element["A"] = pydyf.Dictionary(tag.attributes)
        return element.reference

    def _name(self, tag: Tag) -> str:
        """A heading is one deeper than that which it is under, whatever size it is set in."""
        if not (tag.name[0] == "H" and tag.name[1:].isdecimal()):
            return tag.name
        level = int(tag.name[1:])
        self._levels = [*(outer for outer in self._levels if outer < level), level]
        return f"H{len(self._levels)}"

    def _claim(self, mark: Mark, element: Any, section: Placed) -> Any:
        """Give a mark to an element, and return how the element refers to it."""
        page, stream = section.pages[mark.page], section.streams[mark.stream]
        holder = page if mark.on_page else stream.extra
        if "StructParents" not in holder:
            holder["StructParents"] = self._key(pydyf.Array())
        owners = self._parents[holder["StructParents"]]
        owners += [b"null"] * (mark.id + 1 - len(owners))
        owners[mark.id] = element.reference
        if element.setdefault("Pg", page.reference) == page.reference and mark.on_page:
            return mark.id
        within = {} if mark.on_page else {"Stm": stream.reference}
        return pydyf.Dictionary({"Type": "/MCR", "Pg": page.reference, "MCID": mark.id} | within)

    def _link(self, link: Link, description: str, element: Any, section: Placed) -> Any:
        annotation, page = link.link_annotation, section.pages[link.page].reference
        annotation["Contents"] = pydyf.String(description)
        annotation["StructParent"] = self._key(element.reference)
        return pydyf.Dictionary({"Type": "/OBJR", "Obj": annotation.reference, "Pg": page})

    def _key(self, parent: Any) -> int:
        self._parents.append(parent)
        return len(self._parents) - 1

    def _add(self, **entries: Any) -> Any:
        self._pdf.add_object(dictionary := pydyf.Dictionary(entries))
        return dictionary
