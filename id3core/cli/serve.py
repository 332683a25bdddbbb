"""`id3-tutor` with no subcommand: start the app."""

import os
import socket
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from ipaddress import ip_address

import ifaddr

from id3core.home import HOME
from id3core.words import Message

USUAL_PORT = 8501


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help=f"default: {USUAL_PORT}")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--classroom", action="store_true", help="serve the local network, not only this machine"
    )
    parser.add_argument(
        "--language", choices=("en", "zh"), default="en", help="of this command's own messages"
    )


def run(arguments: Namespace) -> int:
    command = [sys.executable, "-m", "streamlit", "run", str(HOME / "app.py")]
    port = arguments.port
    if arguments.classroom:
        port, addresses = port or USUAL_PORT, network_addresses()
        command += classroom_options(addresses)
        print(invitation(addresses, port).text(arguments.language), flush=True)
    if port:
        command.append(f"--server.port={port}")
    if arguments.no_browser:
        command.append("--server.headless=true")
    if os.name == "nt":  # where exec would hand the console back while the server runs on
        return subprocess.call(command)
    return os.execv(sys.executable, command)


def network_addresses() -> list[str]:
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str))
    return [ip for ip in found if not (ip_address(ip).is_loopback or ip_address(ip).is_link_local)]


def classroom_options(addresses: list[str]) -> list[str]:
    """Listen everywhere, but answer only to this machine's own names."""
    name = socket.gethostname().removesuffix(".local")
    hosts = ["localhost", "127.0.0.1", name, f"{name}.local", *addresses]
    return [
        "--server.address=0.0.0.0",
        *(f"--server.allowedHosts={host}" for host in hosts),
        "--logger.hideWelcomeMessage=true",  # which would ask an outside service for the public address
    ]


def invitation(addresses: list[str], port: int) -> Message:
    links = "".join(f"\n    http://{address}:{port}" for address in addresses)
    return Message("app.classroom" if addresses else "app.no_network", links=links, port=port)
