"""An SMTP server on loopback that prints its port, and then each mail, as lines of JSON.

It wants a login. The first time, it refuses full@example.org, and takes slow@example.org's mail
without ever saying so.
"""

import asyncio
import email
import email.policy
import json
import logging
import warnings

from aiosmtpd.smtp import SMTP, AuthResult


class Printer:
    is_full = True
    is_slow = True

    async def handle_DATA(self, server, session, envelope):
        if self.is_full and "full@example.org" in envelope.rcpt_tos:
            self.is_full = False
            return "552 The mailbox of full@example.org is full"
        mail = email.message_from_bytes(envelope.content, policy=email.policy.default)
        show(
            to=envelope.rcpt_tos,
            id=mail["Message-ID"],
            subject=mail["Subject"],
            type=mail.get_content_type(),
            text=mail.get_content().replace("\r\n", "\n"),
        )
        if self.is_slow and "slow@example.org" in envelope.rcpt_tos:
            self.is_slow = False
            await asyncio.Future()
        return "250 OK"


def show(**fields):
    print(json.dumps(fields), flush=True)


def log_in(server, session, envelope, mechanism, given):
    return AuthResult(success=(given.login, given.password) == (b"intake", b"p@ss"), handled=False)


async def main():
    printer = Printer()
    login = {"authenticator": log_in, "auth_required": True, "auth_require_tls": False}
    server = await asyncio.get_running_loop().create_server(
        lambda: SMTP(printer, hostname="localhost", **login), "127.0.0.1", 0
    )
    show(port=server.sockets[0].getsockname()[1])
    await server.serve_forever()


# It warns of every login without TLS.
warnings.simplefilter("ignore")
logging.disable(logging.WARNING)
asyncio.run(main())
