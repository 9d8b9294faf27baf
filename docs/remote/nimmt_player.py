"""A remote 6 Nimmt! player to start from. It plays like house:simple, and trusts the host to keep the protocol.

    python3 nimmt_player.py 45678
    cardroom play --game nimmt tcp://127.0.0.1:45678 house:strong
"""

import json
import socketserver
import sys


class Player(socketserver.StreamRequestHandler):
    def handle(self) -> None:
        hand: list[list[int]] = []
        # Cardroom ends each message with a line break. The protocol itself does not promise that.
        for line in self.rfile:
            tag, shown = json.loads(line)
            if tag == "start-round":
                hand, reply = sorted(shown), True
            elif tag == "take-turn":
                reply = hand.pop()
            else:
                reply = min(shown, key=lambda stack: sum(bulls for _face, bulls in stack))
            self.wfile.write(json.dumps(reply).encode() + b"\n")


socketserver.ThreadingTCPServer.allow_reuse_address = True
with socketserver.ThreadingTCPServer(("127.0.0.1", int(sys.argv[1])), Player) as server:
    server.serve_forever()
