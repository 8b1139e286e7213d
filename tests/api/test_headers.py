"""Users' text on its way in and out through headers."""

from urllib.parse import unquote

import pytest

from tests.support.api import problem

CSV = {"Content-Type": "text/csv"}


def head_bytes(response):
    return sum(len(name) + len(value) + 4 for name, value in response.headers.items())


def test_many_skipped_rows_fit_a_proxys_buffer_and_are_all_counted(client):
    rows = "".join(f"{'Ж' * 39}{number},nonsense\n" for number in range(14))
    body = f"aspect,effect\nEye,Firearms +2\n{rows}".encode()
    response = client.post("/v1/print/cards?skip_bad=true", body=body, headers=CSV)
    said = unquote(response.headers["Neonpress-Skipped"])
    assert said.endswith(f" and {14 - said.count('row ')} more.")
    assert said.startswith("Skipped row 3")
    assert response.status_code == 200 and head_bytes(response) < 3500


def test_no_request_makes_a_long_head(client):
    paged = client.get("/v1/rules", params={"limit": 1, "lang": "de-" + "x" * 3900})
    asked = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "x" * 3900}
    preflight = client.options("/v1/files", headers=asked)
    assert (paged.status_code, preflight.status_code) == (200, 204)
    assert max(map(head_bytes, (paged, preflight))) < 3500


@pytest.mark.parametrize(
    "header",
    [
        b'Content-Disposition: form-data; name="file"; filename="Zo\xeb.csv"',
        b'Content-Disposition: form-data; name="fil\xe9"',
        b'Content-Disposition: form-data; name="file"\r\nContent-Type: text/csv; x=\xe9',
    ],
)
def test_a_form_that_is_not_utf8_is_told_so(client, header):
    body = b"--b\r\n" + header + b"\r\n\r\naspect,effect\nEye,Firearms +2\r\n--b--\r\n"
    form = {"Content-Type": "multipart/form-data; boundary=b"}
    response = client.post("/v1/print/cards", body=body, headers=form)
    assert "not in UTF-8" in problem(response, 400)["detail"]


def test_a_query_that_is_not_utf8_is_told_so(client):
    response = client.get("/v1/kit/verge-player-aid.pdf", query_string="campaign=Zo%EB")
    assert "not in UTF-8" in problem(response, 400)["detail"]


def test_a_download_varies_by_accept(client):
    path = "/v1/kit/edgerunner-worksheet.pdf"
    plain, raw = client.get(path), client.get(path, headers={"Accept": "application/octet-stream"})
    assert plain.headers["Content-Type"] != raw.headers["Content-Type"]
    assert plain.headers["Vary"] == raw.headers["Vary"] == "Accept"
