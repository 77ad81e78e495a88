"""A real PostgreSQL and a real S3 server (SeaweedFS) on loopback. `.ci/run` installs them."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

SERVICES_DIRECTORY = os.environ.get("VIVA_TEST_SERVICES")


def find_free_ports(count):
    with ExitStack() as stack:
        return [
            stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
            for _ in range(count)
        ]


def retry_until_success(operation):
    """Call `operation` until it raises no exception, for about 60 s."""
    for _ in range(300):
        try:
            return operation()
        except Exception:
            time.sleep(0.2)
    return operation()


@contextmanager
def _run_program(program, *arguments, **options):
    command = [Path(SERVICES_DIRECTORY, program), *map(str, arguments)]
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options
    ) as process:
        try:
            yield process
        finally:
            process.send_signal(signal.SIGQUIT if program == "postgres" else signal.SIGKILL)


@contextmanager
def run_postgresql():
    import psycopg

    # PostgreSQL refuses to run as root.
    user_options = {"user": "nobody"} if os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory() as directory:
        if user_options:
            shutil.chown(directory, **user_options)
        with _run_program(
            "initdb", directory, "-U", "viva", "-E", "UTF8", cwd=directory, **user_options
        ) as initdb_process:
            assert initdb_process.wait() == 0
        (port,) = find_free_ports(1)
        with _run_program(
            "postgres",
            "-D",
            directory,
            "-p",
            port,
            "-h",
            "127.0.0.1",
            "-k",
            "",
            cwd=directory,
            **user_options,
        ):
            url = f"postgresql://viva@127.0.0.1:{port}/postgres"
            retry_until_success(lambda: psycopg.connect(url).close())
            yield url


@contextmanager
def run_s3_server():
    """Yield the environment variables that select this server and its bucket."""
    import fsspec

    port_options = [
        f"{component}.port{suffix}"
        for component in ("s3", "master", "volume", "filer")
        for suffix in ("", ".grpc")
    ]
    ports = find_free_ports(len(port_options))
    credentials = {"AWS_ACCESS_KEY_ID": "viva", "AWS_SECRET_ACCESS_KEY": "for tests only"}
    environment = credentials | {
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{ports[0]}",
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_EC2_METADATA_DISABLED": "true",
        "VIVA_STORAGE_URL": "s3://viva/school",
    }
    with tempfile.TemporaryDirectory() as directory:
        options = [f"-{name}={port}" for name, port in zip(port_options, ports, strict=True)]
        options += [
            "-ip=127.0.0.1",
            "-ip.bind=127.0.0.1",
            "-s3.port.iceberg=0",
            "-master.telemetry=false",
        ]
        options += [f"-dir={directory}", "-master.volumeSizeLimitMB=16", "-volume.max=50"]
        with _run_program(
            "weed", "server", "-s3", *options, cwd=directory, env=os.environ | credentials
        ):
            filesystem = fsspec.filesystem(
                "s3",
                endpoint_url=environment["AWS_ENDPOINT_URL"],
                key="viva",
                secret=credentials["AWS_SECRET_ACCESS_KEY"],
                client_kwargs={"region_name": "us-east-1"},
            )
            retry_until_success(lambda: socket.create_connection(("127.0.0.1", ports[0])).close())
            retry_until_success(lambda: filesystem.makedirs("viva", exist_ok=True))
            retry_until_success(lambda: filesystem.pipe_file("viva/ready", b"ready"))
            yield environment
