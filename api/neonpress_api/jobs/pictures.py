"""POST /v1/print/picture: a picture as a WebP. It runs in the pool."""

from neonpress.core.limits import HTTP
from neonpress.core.problems import InputError, Problem, raise_on_error
from neonpress.games import Content
from neonpress.press.pictures import as_webp
from neonpress.reading.document import parse_json
from neonpress.reading.pictures import PictureReader
from neonpress_api.jobs.downloads import download
from neonpress_api.reading import Upload
from neonpress_api.replies import WEBP, Reply

PICTURE_BODY = "api-requests.json#/$defs/picture"
_LONGEST_SIDE = 1200


def lighten(content: Content, upload: Upload, query: object) -> Reply:
    body = parse_json(upload.data, PICTURE_BODY)
    problems: list[Problem] = []
    picture = PictureReader(HTTP).read(body, problems)
    raise_on_error(problems)
    if picture is None:
        raise InputError(Problem("Send the picture's data.", body.at("picture")))
    return download(as_webp(picture, _LONGEST_SIDE), WEBP, "picture.webp")
