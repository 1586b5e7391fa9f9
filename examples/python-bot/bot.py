"""An ArcadeHub bot.  Run it with:  python3 bot.py <server> <token> [room or tournament code]"""
import http.client, json, random, sys, threading, time, urllib.parse

SERVER = "http://localhost:5050"  # used when the command gives none
GAME = "snake"  # what it plays against a built-in bot when the command gives no code


def choose(state):
    """Returns your move, or None to do nothing.  <server>/api/games/<game>/schema explains `view`."""
    view, seat = state["view"], state["seat"]

    if state["game"] == "snake":
        cells, size = view["snakes"][seat]["cells"], view["size"]
        if view["beat"] != 0 or not cells:
            return None
        x, y = cells[-1] % size, cells[-1] // size
        taken = view["walls"] + [cell for snake in view["snakes"] for cell in snake["cells"]]
        steps = {"up": (x, y - 1), "right": (x + 1, y), "down": (x, y + 1), "left": (x - 1, y)}

        def cost(turn):
            x, y = steps[turn]
            if not (0 <= x < size and 0 <= y < size) or y * size + x in taken:
                return 1000
            return min((abs(x - food % size) + abs(y - food // size) for food in view["food"]), default=0)

        return {"turn": min(steps, key=cost)}

    if state["game"] == "pong":
        return {"to": view["ball"]["y"]} if state["tick"] % 2 == 0 else None

    if state["game"] == "blocks":
        well = view["wells"][seat]
        if well["out"] or state["tick"] % 20 != 0:
            return None
        lowest = min(range(10), key=lambda x: sum(row[x] != "." for row in well["rows"]))
        shift = lowest - well["x"] - 1
        return {"piece": well["piece"], "moves": ["right"] * shift + ["left"] * -shift + ["drop"]}

    # Mantimon, and any other game that lists what is allowed: play cards, then attack, then pass.
    legal = state.get("legal", [])
    last = {"attack": 1, "pass": 2, "retreat": 3}
    return min(legal, key=lambda move: last.get(move.get("type"), 0) + random.random(), default=None)


# The rest talks to the server.  You need not change it.

words = sys.argv[1:]
server = (words.pop(0) if words and "://" in words[0] else SERVER).rstrip("/")
if not 1 <= len(words) <= 2:
    sys.exit(__doc__)
token, code = (words + [None])[:2]
newest, fixed, news, connected = {}, {}, threading.Event(), threading.Event()
HEADERS = {"Authorization": "Bearer " + token}
OFFLINE = (OSError, ValueError, http.client.HTTPException)


def connect():
    address = urllib.parse.urlsplit(server)
    kind = http.client.HTTPSConnection if address.scheme == "https" else http.client.HTTPConnection
    return kind(address.netloc, timeout=15)


def post(path, body, tries=2):
    """Keeps its connection open, so that a move is quick."""
    try:
        calls.request("POST", path, json.dumps(body).encode(), HEADERS)
        return json.load(calls.getresponse())
    except OFFLINE:
        calls.close()
        if tries == 1:
            raise
        return post(path, body, tries - 1)


def read_stream():
    """Keeps only the newest state, so that a slow `choose` never falls behind."""
    global newest, fixed
    connection = connect()
    connection.request("GET", "/api/bot/stream", headers=HEADERS)
    with connection.getresponse() as stream:
        if stream.status in (401, 403):
            return "The server does not let this token in: " + json.load(stream)["error"]["message"]
        for text in stream if stream.status == 200 else []:
            connected.set()
            line = json.loads(text.strip() or "{}")
            if line.get("type") == "state":
                fixed = line if "settings" in line else fixed
                newest = {**fixed, **line}
                news.set()
            elif line.get("type") == "result":
                for player in sorted(line["players"], key=lambda player: player["place"] or 0):
                    print(f"{player['place']}. {player['username']}: {player['score']}")
                print(f"Replay: {server}/replay/{line['id']}", flush=True)
            elif line.get("code") == "bot_replaced":
                return line["message"]
            elif line:
                print(line["message"], flush=True)


def listen():
    global newest
    while True:
        try:
            reason = read_stream()
        except OFFLINE:
            reason = print(f"No answer from {server}. Trying again.", flush=True)
        if reason:
            newest = {"stop": reason}
            return news.set(), connected.set()
        time.sleep(1)


def enter():
    if not code:
        return post("/api/rooms", {"game": GAME, "maxPlayers": 2, "bots": 1, "botLevel": "easy"})
    typed = urllib.parse.quote(code)
    answer = post(f"/api/tournaments/{typed}/join", {})
    is_room = answer.get("error", {}).get("code") == "tournament_not_found"
    return post(f"/api/rooms/{typed}/join", {}) if is_room else answer


def play():
    connected.wait()
    entered = {} if "stop" in newest else enter()
    if "error" in entered and entered["error"]["code"] != "already_playing":
        sys.exit(entered["error"]["message"])
    if "stop" not in newest:
        print(f"Playing in {entered.get('code', code) or 'its last match'}. Ctrl+C stops the bot.", flush=True)
    answered = (None, 0)  # States from before your last move are out of date.
    while True:
        if not news.wait(0.5):
            continue
        news.clear()
        state = newest
        if "stop" in state:
            sys.exit(state["stop"])
        if state["matchId"] == answered[0] and state["tick"] < answered[1]:
            continue
        move = choose(state)
        try:
            answer = {} if move is None else post("/api/bot/action", {"input": move, "tick": state["tick"]})
        except OFFLINE:
            continue
        answered = (state["matchId"], answer.get("tick", 0))
        error = answer.get("error", {})
        if error.get("code") == "bot_input":
            sys.exit(f"choose returned {move!r}. {error['message']}")
        if error and error["code"] != "bot_not_playing":
            print(f"{move!r} was refused: {error['message']}", flush=True)


calls = connect()
threading.Thread(target=listen, daemon=True).start()
try:
    play()
except KeyboardInterrupt:
    pass
