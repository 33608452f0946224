"""Addresses as users write them."""

import socket

import pytest

from doomc.runtime.host.transport.address import Address
from doomc.runtime.host.transport.errors import NetworkError


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "127.0.0.1:5029"),
        ("7000", "127.0.0.1:7000"),
        (":7000", "127.0.0.1:7000"),
        ("games.example", "games.example:5029"),
        ("192.0.2.1:7000", "192.0.2.1:7000"),
        ("::1", "[::1]:5029"),
        ("[::1]:7000", "[::1]:7000"),
    ],
)
def test_addresses(text, expected):
    assert str(Address.parse(text)) == expected


@pytest.mark.parametrize("text", ["a b", "host:", "host:port", "host:65536", "[nonsense]", "a:1:2", "²"])
def test_what_is_not_an_address(text):
    with pytest.raises(NetworkError, match="is not an address"):
        Address.parse(text)


def test_a_taken_port_and_an_absent_host_are_explained():
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        address = Address(*taken.getsockname())
        with pytest.raises(NetworkError, match="no game is being hosted"):
            address.connect()
        with pytest.raises(NetworkError, match=r"can't listen on .*: Address already in use$"):
            address.listen()


def test_guests_are_never_told_to_call_every_interface():
    found = Address("0.0.0.0", 7000).for_guests()
    assert found
    assert all(each.port == 7000 and each.host != "0.0.0.0" for each in found)
