"""Every failure as an RFC 9457 problem document."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from http import HTTPStatus
from math import ceil
from typing import Any

from falcon import HTTPError, Request, Response

from neonpress.core.chat import safe
from neonpress.core.problems import InputError, Location, Problem, Refusal
from neonpress.core.text import counted, listed
from neonpress.services.checking import Fault, problem_data
from neonpress.tables import errors
from neonpress_api.models import Failure
from neonpress_api.pool import Unavailable
from neonpress_api.replies import EXPOSED, json_bytes

MEDIA_TYPE = "application/problem+json"
RETRY_SECONDS = 5

# No JSON pointer starts with this, so a query parameter can share a Location's `pointer`.
_IN_QUERY = "?"
_LONGEST_SUMMARY = 500
_TABLE_STATUSES = {
    errors.NoKey: 401,
    errors.Forbidden: 403,
    errors.Gone: 404,
    errors.Stale: 409,
    errors.TooLarge: 413,
    errors.TooFast: 429,
    errors.Locked: 503,
    errors.Away: 503,
    errors.Full: 507,
}
_log = logging.getLogger("neonpress")


def parameter(name: str) -> Location:
    return Location(pointer=_IN_QUERY + name)


@contextmanager
def in_query() -> Iterator[None]:
    """Pointers raised inside are into the query, where the first step is a parameter's name."""
    try:
        yield
    except InputError as error:
        raise InputError(map(_as_parameter, error.problems)) from None


def _as_parameter(problem: Problem) -> Problem:
    pointer = problem.location.pointer or ""
    if not pointer.startswith("/"):
        return problem
    name = pointer.split("/")[1].replace("~1", "/").replace("~0", "~")
    return replace(problem, location=parameter(name))


def problem_list(problems: Iterable[Problem]) -> list[Fault]:
    """As `neonpress check --json` gives them, with `parameter` for one in the query."""
    found = list(map(problem_data, problems))
    for each in found:
        if each.get("pointer", "").startswith(_IN_QUERY):
            each["parameter"] = each.pop("pointer").removeprefix(_IN_QUERY)
    return found


def document(status: int, told: str) -> Failure:
    return {
        "type": "about:blank",
        "title": HTTPStatus(status).phrase,
        "status": status,
        "detail": told,
        "summary": safe(told[:_LONGEST_SUMMARY]),
    }


def of_input(error: InputError) -> Failure:
    found = error.problems
    first, *rest = [problem for problem in found if problem.severity == "error"] or found
    place = str(first.location).removeprefix(_IN_QUERY)
    detail = f"{place}: {first.message}" if place else first.message
    more = f" (And {counted(len(rest), 'more problem')}.)" if rest else ""
    # A chat's reader has no use for a pointer.
    told = document(400, first.message + more)
    return {**told, "detail": detail + more, "errors": problem_list(found)}


def of_refusal(refusal: Refusal) -> Failure:
    return {**document(422, refusal.reason), "rule": refusal.rule}


def handle(req: Request, resp: Response, error: Exception, params: dict[str, Any]) -> None:
    if isinstance(error, InputError):
        problem = of_input(error)
    elif isinstance(error, Refusal):
        problem = of_refusal(error)
    elif isinstance(error, Unavailable):
        problem = document(503, str(error))
        resp.retry_after = RETRY_SECONDS
    elif isinstance(error, errors.TableError):
        problem = document(_TABLE_STATUSES[type(error)], str(error))
        if problem["status"] in (429, 503):
            resp.retry_after = ceil(getattr(error, "seconds", RETRY_SECONDS))
        if problem["status"] == 401:
            resp.set_header("WWW-Authenticate", "Bearer")
    elif isinstance(error, HTTPError):
        resp.set_headers(error.headers or {})
        problem = document(error.status_code, error.description or _unexplained(req, resp))
    else:
        # Not the path itself, in which a client may have put a key.
        _log.error("%s %s failed", req.method, req.uri_template, exc_info=error)
        problem = document(500, "This is a fault in Neonpress, not in the request.")
    resp.status, resp.content_type, resp.data = problem["status"], MEDIA_TYPE, json_bytes(problem)
    resp.set_headers({"Cache-Control": "no-store", **EXPOSED})


def _unexplained(req: Request, resp: Response) -> str:
    """Falcon's own 405 comes without words."""
    allowed = [each for each in resp.get_header("Allow", "").split(", ") if each != "OPTIONS"]
    return f"This route takes {listed(allowed, 'or')}, not {req.method}."
