"""A simulated student: a real Streamlit connection, with no browser behind it."""

import json
import re
import time
from urllib.parse import urlencode

from streamlit.components.v2.bidi_component.main import _make_trigger_id
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection

from benchmarks.tables import text_table
from id3core.data.reader import read_grid
from pages.shared import packing

MARK = re.compile(rb"pupil(\d+)x")  # in the names of a student's own columns


class Student:
    def __init__(self, number: int, connection: ClientConnection) -> None:
        self.number, self.connection = number, connection
        self.language = ("en", "zh")[number % 2]
        frame = text_table(rows=24, columns=5, seed=number).add_prefix(f"pupil{number}x")
        link = {"table": "own", "data": packing.pack("homework", read_grid(frame)), "lang": self.language}
        self.query = urlencode(link | {"pace": "calculation"})
        self.stepper = self.fragment = self.page = ""
        self.step, self.steps = 0, 1

    async def arrive(self) -> float:
        return await self._rerun(BackMsg())

    async def press_next(self) -> float:
        """Seconds until the server has sent the whole step."""
        message, wanted = BackMsg(), (self.step + 1) % self.steps
        press = message.rerun_script.widget_states.widgets.add(id=_make_trigger_id(self.stepper, "events"))
        press.json_trigger_value = json.dumps([{"event": "pick", "value": wanted}])
        message.rerun_script.fragment_id = self.fragment
        elapsed = await self._rerun(message)
        if self.step != wanted:
            raise AssertionError(f"student {self.number} asked for step {wanted} and got {self.step}")
        return elapsed

    async def _rerun(self, message: BackMsg) -> float:
        message.rerun_script.query_string, message.rerun_script.page_script_hash = self.query, self.page
        began, received = time.perf_counter(), b""
        await self.connection.send(message.SerializeToString())
        while True:
            data = await self.connection.recv(decode=False)
            received += data
            answer = ForwardMsg.FromString(data)
            if answer.HasField("script_finished"):
                break
            self._read(answer)
        elapsed = time.perf_counter() - began
        if {int(number) for number in MARK.findall(received)} != {self.number}:
            raise AssertionError(f"student {self.number} did not see their own table alone")
        if ("样本".encode() in received) != (self.language == "zh"):
            raise AssertionError(f"student {self.number} was answered in the wrong language")
        return elapsed

    def _read(self, answer: ForwardMsg) -> None:
        element = answer.delta.new_element
        if element.HasField("exception"):
            raise AssertionError(f"student {self.number} got an error")
        if answer.HasField("navigation"):
            self.page = answer.navigation.page_script_hash
        if element.bidi_component.component_name == "stepper":
            data = json.loads(element.bidi_component.json)
            self.step, self.steps = data["step"], data["steps"]
            self.stepper, self.fragment = element.bidi_component.id, answer.delta.fragment_id
