"""`serve`."""

lazy import threading
lazy import webbrowser

import click

from researcher.cli.options import with_researcher
from researcher.cli.terminal import say
from researcher.events import Event
lazy from researcher.api import Researcher
lazy from researcher.web.server import Server


@click.command("serve")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Default: any free one.")
@click.option("--no-open", is_flag=True, help="Print the address, and open no browser.")
@with_researcher
def serve_command(researcher: Researcher, port: int, no_open: bool) -> None:
    """Ask and read in a browser, on a page for this machine alone."""
    server = Server(researcher, port)
    say(server.address)
    researcher.on_event(Event("note", "The address holds the page's token. Ctrl-C stops it."))
    if not no_open:  # on a thread, as some browsers do not return until they are closed
        threading.Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
    server.run()
