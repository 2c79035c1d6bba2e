"""A push service on loopback. It speaks to Firefox as Mozilla's does, and cannot read a message.

Firefox keeps a WebSocket open to it, and asks there for an address. What a server posts to that
address is passed on.
"""

import base64
import json
import socket
import threading
import uuid

import uvicorn


class PushService:
    """A context manager. `keys` has the public key of the server that may post to each address."""

    def __init__(self):
        self.socket = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self.socket.getsockname()[1]}"
        self.keys = {}
        self.server = uvicorn.Server(
            uvicorn.Config(
                self.serve, interface="asgi3", ws="wsproto", lifespan="off", log_config=None
            )
        )
        self.thread = threading.Thread(target=self.server.run, args=([self.socket],))
        self.firefox_preferences = {
            "dom.push.connection.enabled": True,
            "dom.push.serverURL": f"ws://{self.address}/",
            "dom.push.testing.allowInsecureServerURL": True,
        }

    def __enter__(self):
        self.thread.start()
        return self

    def __exit__(self, *_):
        self.server.should_exit = True
        self.thread.join()

    async def serve(self, scope, receive, send):
        if scope["type"] == "websocket":
            await self._attend_browser(receive, send)
        else:
            await self._pass_on(scope, receive, send)

    async def _attend_browser(self, receive, send):
        await receive()
        await send({"type": "websocket.accept", "subprotocol": "push-notification"})
        self.to_browser = send
        while text := (await receive()).get("text"):
            match json.loads(text):
                case {"messageType": "hello"}:
                    await self._tell("hello", uaid=uuid.uuid4().hex, use_webpush=True)
                case {"messageType": "register", "channelID": channel, "key": key}:
                    self.keys[channel] = key.rstrip("=")
                    endpoint = f"http://{self.address}/{channel}"
                    await self._tell("register", channelID=channel, pushEndpoint=endpoint)
                case {"messageType": "unregister", "channelID": channel}:
                    del self.keys[channel]
                    await self._tell("unregister", channelID=channel)

    async def _pass_on(self, scope, receive, send):
        channel, headers, body = scope["path"][1:], dict(scope["headers"]), b""
        while (part := await receive()).get("more_body"):
            body += part["body"]
        body += part["body"]
        if channel not in self.keys:
            status = 410
        elif f"k={self.keys[channel]}" not in headers[b"authorization"].decode():
            status = 401
        else:
            status = 201
            await self._tell(
                "notification",
                channelID=channel,
                version=uuid.uuid4().hex,
                data=base64.urlsafe_b64encode(body).decode().rstrip("="),
                headers={"encoding": headers[b"content-encoding"].decode()},
            )
        await send({"type": "http.response.start", "status": status})
        await send({"type": "http.response.body"})

    async def _tell(self, kind, **fields):
        text = json.dumps({"messageType": kind, "status": 200, **fields})
        await self.to_browser({"type": "websocket.send", "text": text})
