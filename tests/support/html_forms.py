"""Parses the forms of an HTML page, and submits them with a browser's encoding."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urljoin


@dataclass
class HtmlForm:
    client: object
    url: str
    fields: dict = field(default_factory=dict)
    checkboxes: dict = field(default_factory=dict)

    def submit(self, files=None, **changes):
        data = self.fields | {
            name: value if isinstance(value, list) else [value] for name, value in changes.items()
        }
        data = {
            name: [value.replace("\n", "\r\n") for value in values] for name, values in data.items()
        }
        return HtmlPage(self.client, self.client.post(self.url, data=data, files=files))


class HtmlPage(HTMLParser):
    def __init__(self, client, response):
        super().__init__()
        self.client = client
        self.response = response
        self.status = response.status_code
        self.forms = []
        self.alerts = []
        self.image_urls = []
        self.link_urls = []
        self._text_target = None
        self._closing_tag = None
        self._select_name = None
        self.feed(response.text)

    def find_form(self, field_name):
        return next(form for form in self.forms if field_name in form.fields)

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        name = attributes.get("name")
        value = attributes.get("value", "")
        if attributes.get("role") == "alert":
            self._capture_text(self.alerts, tag)
        elif tag == "form":
            self.forms.append(HtmlForm(self.client, self._resolve_url(attributes.get("action"))))
        elif tag == "img":
            self.image_urls.append(self._resolve_url(attributes["src"]))
        elif tag == "a":
            self.link_urls.append(self._resolve_url(attributes["href"]))
        elif tag == "textarea":
            self._capture_text(self.forms[-1].fields.setdefault(name, []), tag)
        elif tag == "select":
            self._select_name = name
        elif tag == "option":
            if "selected" in attributes or self._select_name not in self.forms[-1].fields:
                self.forms[-1].fields[self._select_name] = [value]
        elif tag == "input" and attributes["type"] != "file":
            if attributes["type"] == "checkbox":
                self.forms[-1].checkboxes.setdefault(name, []).append(value)
            if attributes["type"] != "checkbox" or "checked" in attributes:
                self.forms[-1].fields.setdefault(name, []).append(value)

    def handle_data(self, data):
        if self._closing_tag:
            self._text_target[-1] += data

    def handle_endtag(self, tag):
        if tag == self._closing_tag:
            self._text_target[-1] = self._text_target[-1].removeprefix("\n")
            self._closing_tag = None

    def _capture_text(self, target, tag):
        target.append("")
        self._text_target = target
        self._closing_tag = tag

    def _resolve_url(self, url):
        return urljoin(str(self.response.url), url)


def get_page(client, url):
    return HtmlPage(client, client.get(url))
