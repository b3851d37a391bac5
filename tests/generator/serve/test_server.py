"""What the server answers, and to whom."""

import json
import os
import subprocess
import sys
from http.client import HTTPConnection

import pytest

from boutbook.faults import BoutbookError
from boutbook.serve import server as serving
from boutbook.serve.server import Server
from boutbook.serve.view import Easel, Shown


@pytest.fixture
def server():
    with Server(Easel("Small"), 0) as server:
        server.easel.show(parts={"map": Shown("my jéu #1.pdf", b"%PDF", (), False)})
        yield server


def get(server, path, hosts=("127.0.0.1:{}",)):
    connection = HTTPConnection(*server.server_address)
    connection.putrequest("GET", path, skip_host=True)
    for host in hosts:
        connection.putheader("Host", host.format(server.port))
    connection.endheaders()
    with connection.getresponse() as response:
        return response.status, response.read()


@pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="setuid requires root")
@pytest.mark.parametrize(("uid", "is_served"), [(0, True), (65534, False)])
@pytest.mark.parametrize("address", ["127.0.0.1", "::ffff:127.0.0.1"])
def test_server_closes_connection_from_other_account(server, uid, is_served, address):
    request = f"GET /view HTTP/1.0\r\nHost: localhost:{server.port}\r\n\r\n".encode()
    client = (
        "import os, socket, encodings.idna\n"
        f"os.setuid({uid})\n"
        f"connection = socket.create_connection(({address!r}, {server.port}))\n"
        f"connection.sendall({request!r})\n"
        "print('sent', flush=True)\n"
        "print(connection.makefile().read())"
    )
    output = subprocess.run([sys.executable, "-c", client], capture_output=True, text=True).stdout
    assert output.startswith("sent")
    assert ("Small" in output) is is_served


def test_it_listens_on_loopback_and_answers_to_both_of_its_names(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"
    for host in ("127.0.0.1:{}", "LocalHost:{}"):
        status, body = get(server, "/view", [host])
        assert (status, json.loads(body)["title"]) == (200, "Small")


@pytest.mark.parametrize(
    "hosts",
    [[], ["other.test:{}"], ["localhost.test:{}"], ["localhost"], ["localhost:{}", "other.test"]],
)
def test_a_request_for_any_other_host_is_refused(server, hosts):
    assert get(server, "/view", hosts) == (403, f"Open {server.url} instead.\n".encode())


def test_it_serves_its_output_and_no_file_of_the_game_or_the_templates(server, small):
    assert get(server, "/pdf/my%20j%C3%A9u%20%231.pdf") == (200, b"%PDF")
    for path in (
        "/small/game.yaml",
        "/pdf/../small/game.yaml",
        f"/pdf/{(small / 'game.yaml').as_posix()}",
        "/../words.yaml",
        "/words.yaml",
        "/pages/",
        "/pages/unknown-500.png",
    ):
        assert get(server, path)[0] == 404, path


def test_a_port_that_is_taken_is_refused_unless_it_is_only_the_usual_one(server, monkeypatch):
    with pytest.raises(BoutbookError, match=f"port {server.port} .*--port"):
        Server(server.easel, server.port)
    monkeypatch.setattr(serving, "USUAL_PORT", server.port)
    with Server.on_the_usual_port(server.easel) as second:
        assert get(second, "/")[0] == 200
