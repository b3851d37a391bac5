"""The account that owns the client end of a loopback connection. Only Linux exposes it."""

import os
import sys
from pathlib import Path

_SOCKET_TABLES = (Path("/proc/net/tcp"), Path("/proc/net/tcp6"))
_ROOT_UID = 0


def is_other_account(client_port: int, server_port: int) -> bool:
    """Return whether the client socket belongs to neither this account nor root.

    Root is allowed because it can read the files anyway, and because it owns port forwarders.
    """
    if sys.platform != "linux":
        return False
    for table in filter(Path.exists, _SOCKET_TABLES):
        for row in table.read_text().splitlines()[1:]:
            _, local_address, remote_address, _, _, _, _, uid, *_ = row.split()
            if (
                local_address.endswith(f":{client_port:04X}")
                and remote_address.endswith(f":{server_port:04X}")
                and int(uid) not in (_ROOT_UID, os.geteuid())
            ):
                return True
    return False
