"""docs/nginx.conf, run on loopback in front of two real copies."""

from base64 import b64encode
from io import BytesIO

import requests
from PIL import Image

from neonpress.core.limits import HTTP
from tests.support.api import problem
from tests.support.proxy import proxy
from tests.support.server import serving


def test_two_copies_behind_nginx(tmp_path):
    with (
        serving() as first,
        serving() as second,
        proxy(tmp_path, (first, second)) as (url, plain),
        requests.Session() as client,
    ):
        client.trust_env, client.verify = False, str(tmp_path / "fullchain.pem")

        def roll():
            return client.post(f"{url}/v1/verge/rolls", json={"pool": 8, "seed": 7})

        assert len({tuple(roll().json()["dice"]) for _ in range(6)}) == 1
        assert len(set((tmp_path / "copies.log").read_text().split())) == 2
        moved = client.get(f"{plain}/docs", allow_redirects=False)
        assert (moved.status_code, moved.headers["Location"]) == (308, "https://127.0.0.1/docs")
        problem(client.post(f"{url}/v1/verge/rolls", data=b" " * (HTTP.file_bytes + 1)), 413)
        too_large = b" " * (HTTP.with_pictures_bytes + 1)
        problem(client.post(f"{url}/v1/files", data=too_large), 413)
        Image.new("RGB", (1500, 1500)).save(png := BytesIO(), "PNG", compress_level=0)
        picture = f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"
        deck = {"upgrades": [{"aspect": "Eye", "effect": "+2 Research", "picture": picture}]}
        assert len(picture) > 8 * HTTP.file_bytes
        assert client.post(f"{url}/v1/files", json=deck).ok

        rush = (client.get(f"{url}/v1/kit/none.pdf") for _ in range(200))
        limited = next(response for response in rush if response.status_code != 404)
        problem(limited, 429)
        assert limited.headers["Retry-After"]
        assert roll().ok

        first.process.terminate()
        first.process.wait(30)
        assert all(roll().ok for _ in range(4))
        second.process.terminate()
        second.process.wait(30)
        problem(roll(), 503)
