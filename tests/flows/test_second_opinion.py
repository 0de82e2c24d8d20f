import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

DOUBTFUL = "Falso, el carrusel de zanahorias amaina con la bufanda"


def completion(content, finish="stop"):
    return json.dumps({"choices": [{"message": {"role": "assistant", "content": content}, "finish_reason": finish}]})


@pytest.fixture
def server(monkeypatch):
    """A stand-in on the loopback address. `reply` is (status, body), a function of the request, or None for silence."""
    over = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            served.requests.append((self.path, self.rfile.read(int(self.headers["Content-Length"])).decode()))
            if served.reply is None:
                over.wait(30)
                return
            status, body = served.reply(json.loads(served.requests[-1][1])) if callable(served.reply) else served.reply
            self.send_response(status)
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as served:
        served.requests, served.reply = [], (200, completion('{"ideas": [true]}'))
        monkeypatch.setenv("PARCIAL_LLM_URL", f"http://127.0.0.1:{served.server_port}")
        threading.Thread(target=served.serve_forever, args=(0.01,), daemon=True).start()
        yield served
        over.set()
        served.shutdown()


def test_the_model_pre_ticks_but_the_student_still_decides(small, server):
    assert "1 [✓] Baja la varianza ← «según el modelo" in small("drill", "--id", "voto", typed=[DOUBTFUL]).out
    assert all(topic["dominio"] is None for topic in small("progreso", "--json").json["temas"])
    ((path, body),) = server.requests
    assert (path, "carrusel" in body) == ("/v1/chat/completions", True)


def test_nothing_is_sent_when_unset_or_when_the_grader_is_sure(small, server, monkeypatch):
    small("drill", "--id", "voto", typed=["F, baja la varianza"])
    monkeypatch.delenv("PARCIAL_LLM_URL")
    small("drill", "--id", "voto", typed=[DOUBTFUL])
    assert server.requests == []


@pytest.mark.parametrize(
    "reply",
    [
        None,
        (500, "{}"),
        (302, ""),
        (200, "<html>"),
        (200, '{"choices": []}'),
        (200, completion("¡Claro que sí!")),
        (200, completion('{"ideas": [true, true]}')),
    ],
)
def test_a_slow_or_nonsensical_server_costs_one_line(small, server, monkeypatch, reply):
    monkeypatch.setenv("PARCIAL_LLM_ESPERA", "1")
    server.reply = reply
    run = small("drill", "--id", "voto", typed=[DOUBTFUL, "c"])
    assert (run.status, run.out.count("Sigo sin el modelo"), "[✓]" in run.out) == (0, 1, False)


def test_an_absent_server_costs_one_line(small, server):
    server.shutdown()
    server.server_close()
    assert "no me pude conectar" in small("drill", "--id", "voto", typed=[DOUBTFUL]).out


TICKED, THINKING = (200, completion('{"ideas": [true]}')), (200, completion("", "length"))
SERVERS = {
    "ollama": lambda asked: TICKED if asked.get("reasoning_effort") == "none" else THINKING,
    "llama.cpp": lambda asked: TICKED if asked["chat_template_kwargs"] == {"enable_thinking": False} else THINKING,
    "always thinks": lambda asked: TICKED if asked["max_tokens"] > 2000 else THINKING,
    "thinks aloud": lambda asked: (200, completion('<think>A ver {…}</think>\n{"ideas": [true]}')),
    "strict": lambda asked: (400, "{}") if {"reasoning_effort", "chat_template_kwargs"} & set(asked) else TICKED,
}


@pytest.mark.parametrize("kind", SERVERS)
def test_a_reasoning_model_gets_to_answer(small, server, kind):
    server.reply = SERVERS[kind]
    assert "según el modelo" in small("drill", "--id", "voto", typed=[DOUBTFUL]).out


@pytest.mark.parametrize(
    ("reply", "told"),
    [
        ((404, '{"error": {"message": "model \'x\' not found", "type": "api_error"}}'), "404: «model 'x' not found»"),
        ((400, '{"error": "model is\\u001b required"}'), "400: «model is required»"),
        ((401, "bad key secreta"), "401: «bad key …»"),
        ((200, completion(None, "length")), "se quedó pensando"),
    ],
)
def test_the_reason_for_no_opinion_is_told(small, server, monkeypatch, reply, told):
    monkeypatch.setenv("PARCIAL_LLM_CLAVE", "secreta")
    server.reply = reply
    assert told in " ".join(small("drill", "--id", "voto", typed=[DOUBTFUL]).out.split())
