"""A server certificate for the classroom network, issued by a self-signed local CA.

Devices trust the CA once. Its name constraints allow only private addresses and local names, so its
key cannot impersonate a public site.
"""

import ipaddress
import socket
from datetime import UTC, datetime, timedelta
from pathlib import Path

import ifaddr
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from agent.settings import CA_CERTIFICATE_NAME
from asr_adapters.atomic_write import write_atomically

_PRIVATE_NETWORKS = [
    ipaddress.ip_network(cidr)
    for cidr in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "127.0.0.0/8")
]
# Apple devices reject a server certificate with a longer validity period.
_SERVER_VALIDITY_DAYS = 397
_CA_VALIDITY_DAYS = 3650
_CA_KEY_NAME = "authority.key"
_PEM = serialization.Encoding.PEM


def list_local_addresses() -> list[str]:
    """Return this machine's private IPv4 addresses, the likeliest classroom network first."""
    addresses = [
        address.ip
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
    return [
        address
        for network in _PRIVATE_NETWORKS
        for address in addresses
        if ipaddress.ip_address(address) in network
    ]


def _create_builder(
    name: str, key: ec.EllipticCurvePrivateKey, validity_days: int
) -> x509.CertificateBuilder:
    start_time = datetime.now(UTC) - timedelta(1)
    return x509.CertificateBuilder(
        subject_name=x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)]),
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=start_time,
        not_valid_after=start_time + timedelta(validity_days),
    ).add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), False)


def _serialize_key(key: ec.EllipticCurvePrivateKey) -> bytes:
    return key.private_bytes(_PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())


def _create_ca(directory: Path) -> None:
    key = ec.generate_private_key(ec.SECP256R1())
    name = f"Viva classroom {datetime.now():%Y-%m-%d %H%M}"
    permitted_names = [
        *map(x509.IPAddress, _PRIVATE_NETWORKS),
        x509.DNSName("local"),
        x509.DNSName("localhost"),
    ]
    usage = x509.KeyUsage(False, False, False, False, False, True, True, False, False)
    certificate = (
        _create_builder(name, key, _CA_VALIDITY_DAYS)
        .issuer_name(x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)]))
        .add_extension(x509.BasicConstraints(ca=True, path_length=0), True)
        .add_extension(x509.NameConstraints(permitted_names, None), True)
        .add_extension(usage, True)
        .sign(key, hashes.SHA256())
    )
    write_atomically(directory / _CA_KEY_NAME, _serialize_key(key))
    write_atomically(directory / CA_CERTIFICATE_NAME, certificate.public_bytes(_PEM))


def create_server_certificate(directory: Path) -> Path:
    """Write a PEM file with a new key and certificate, because the addresses may have changed."""
    if not (directory / CA_CERTIFICATE_NAME).is_file():
        _create_ca(directory)
    ca_certificate = x509.load_pem_x509_certificate((directory / CA_CERTIFICATE_NAME).read_bytes())
    ca_key = serialization.load_pem_private_key((directory / _CA_KEY_NAME).read_bytes(), None)
    assert isinstance(ca_key, ec.EllipticCurvePrivateKey)
    key = ec.generate_private_key(ec.SECP256R1())
    host = socket.gethostname().partition(".")[0]
    names: list[x509.GeneralName] = [
        x509.IPAddress(ipaddress.ip_address(address)) for address in list_local_addresses()
    ]
    names += [x509.DNSName(name) for name in ("localhost", f"{host}.local") if name.isascii()]
    certificate = (
        _create_builder("Viva server", key, _SERVER_VALIDITY_DAYS)
        .issuer_name(ca_certificate.subject)
        .add_extension(x509.SubjectAlternativeName(names), False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), False)
        .add_extension(
            x509.AuthorityKeyIdentifier.from_issuer_public_key(ca_key.public_key()), False
        )
        .sign(ca_key, hashes.SHA256())
    )
    write_atomically(directory / "server.pem", _serialize_key(key) + certificate.public_bytes(_PEM))
    return directory / "server.pem"
