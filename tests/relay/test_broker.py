"""The link to NATS, against a stand-in that can say -ERR. `make cluster` uses the real one."""

import asyncio
import logging

from pentarcade.relay import nats_broker


def test_the_link_comes_back_after_an_error_with_its_rooms(monkeypatch, caplog):
    monkeypatch.setattr(nats_broker, "RETRY_EVERY", 0.01)
    caplog.set_level(logging.INFO, "pentarcade.relay")
    links, subscriptions, published, heard = [], *(asyncio.Queue() for _ in range(3))

    async def stand_in(reader, writer):
        links.append(writer)
        writer.write(b'INFO {"server_id": "x", "proto": 1, "max_payload": 65536}\r\n')
        async for line in reader:
            if line.startswith(b"PING"):
                writer.write(b"PONG\r\n")
            elif line.startswith(b"SUB"):
                subscriptions.put_nowait(line.split()[1:])
            elif line.startswith(b"PUB"):
                published.put_nowait(await reader.readline())
        writer.close()

    async def run():
        server = await asyncio.start_server(stand_in, "127.0.0.1", 0)
        broker = nats_broker.NatsBroker(f"nats://127.0.0.1:{server.sockets[0].getsockname()[1]}")
        async with asyncio.timeout(30), server, broker.connected():
            await broker.follow("one", heard.put)
            await subscriptions.get()
            for _ in range(2):
                links[-1].write(b"-ERR 'Slow Consumer'\r\n")
                subject, number = await subscriptions.get()
                assert subject == b"pentarcade.room.one"
                links[-1].write(b"MSG %b %b 2\r\nhi\r\n" % (subject, number))
                broker.publish("one", "back")
                assert (await heard.get(), await published.get()) == ("hi", b"back\r\n")

    asyncio.run(run())
    assert len(links) == 3
    lines = ["the broker ended the link: nats: slow consumer", "the broker is back"]
    assert caplog.messages == lines * 2
