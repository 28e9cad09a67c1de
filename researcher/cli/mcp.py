"""`mcp`."""

import os

import click
lazy from platformdirs import user_cache_path

lazy from researcher.mcp import serve


@click.command("mcp")
@click.argument("named", metavar="[FOLDER|ADDRESS]...", nargs=-1)
@click.option(
    "--allow-host",
    "hosts",
    multiple=True,
    metavar="HOST[:PORT]",
    help="A loopback or private server that may be read.",
)
@click.option("--workspace", metavar="DIR", help="Default: ./workspace if in use, else a cache.")
def mcp_command(named: tuple[str, ...], hosts: tuple[str, ...], workspace: str | None) -> None:
    """Serve the queries and verify to an assistant, over MCP.

    It reads files only under the folders named here, and a loopback or private address only where
    it is named here.
    """
    before = click.get_current_context().find_root().params["workspace"]
    serve(workspace or before or _default_workspace(), named, hosts)


def _default_workspace() -> str | None:
    """An assistant starts its servers in any folder, even `/`: make no workspace there."""
    in_use = os.path.isfile("workspace/researcher-format")  # noqa: PTH113 (Path's may raise)
    if os.environ.get("RESEARCHER_WORKSPACE") or (in_use and os.access("workspace", os.W_OK)):
        return None
    return str(user_cache_path("researcher") / "workspace")
