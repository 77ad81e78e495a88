"""Returns a form that was submitted after its sign-in expired, so that its input is not lost."""

from fastapi import HTTPException, Request, Response

from agent.web.responses import render_page


class UnauthenticatedFormError(HTTPException):
    def __init__(self) -> None:
        super().__init__(401, "The form was submitted without a valid sign-in cookie.")


async def render_resubmission_form(request: Request, _: UnauthenticatedFormError) -> Response:
    fields = []
    file_names: dict[str, list[str]] = {}
    for name, value in (await request.form()).multi_items():
        if isinstance(value, str):
            fields.append((name, value))
        elif value.filename:
            file_names.setdefault(name, []).append(value.filename)
    return render_page("school/resubmission.html", 401, fields=fields, file_names=file_names)
