"""The legacy Windows code page of a language, for text files that are not in Unicode."""

_WESTERN_CODE_PAGE = "windows-1252"

_LANGUAGES_BY_CODE_PAGE = {
    "windows-1250": "bs cs hr hu pl ro sk sl sq sr-Latn tk",
    "windows-1251": "az-Cyrl ba be bg bs-Cyrl kk ky mk mn ru sah sr tg tt uk uz-Cyrl",
    "windows-1253": "el",
    "windows-1254": "az tr uz",
    "windows-1255": "he yi",
    "windows-1256": "ar fa ug ur",
    "windows-1257": "et lt lv",
    "windows-1258": "vi",
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "cp950": "zh-HK zh-Hant zh-MO zh-TW",
    "gb18030": "zh zh-Hans",
}
_CODE_PAGES = {
    tag: code_page for code_page, tags in _LANGUAGES_BY_CODE_PAGE.items() for tag in tags.split()
}


def get_code_page(language: str) -> str:
    """Return the encoding that Windows uses for the BCP 47 tag `language`."""
    subtags = language.split("-")
    return _CODE_PAGES.get("-".join(subtags[:2]), _CODE_PAGES.get(subtags[0], _WESTERN_CODE_PAGE))
