"""Schemathesis against a real server. For a deeper run: FUZZ_EXAMPLES=300 pytest THIS_FILE"""

import os

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, assume, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from neonpress_api.routes import ROUTES

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 10))
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
]


@pytest.fixture(scope="module")
def schema(server):
    return schemathesis.openapi.from_url(f"{server.url}/openapi.json", timeout=60)


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_no_request_gets_a_server_error_or_a_reply_outside_the_document(schema, route):
    operation = schema[route.path][route.method]
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

    @seed(6)
    @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=HealthCheck)
    @given(cases)
    def check(case):
        # The web server itself refuses so long an address.
        assume(len(ascii(case.query)) < 2000)
        case.call_and_validate(checks=CHECKS, timeout=120)

    check()
