"""One topic, to its tasks and risks."""

from dataclasses import replace

from bookings.assembling.candidate import TaskType
from bookings.deciding.compact import CompactFact, DecidedReason
from bookings.embedded.drafts import Draft, DraftRoom, Drafts, Risk
from bookings.embedded.prose.clauses import WORDS, Clause, any_says, facts_of, units_of
from bookings.embedded.prose.kinds import kind_of
from bookings.embedded.prose.mail import Mail
from bookings.embedded.prose.stays import Stay, room_totals, stays_in
from bookings.embedded.prose.targets import guests_in
from bookings.embedded.prose.topics import Topic
from bookings.embedded.prose.updates import fill_update, has_values

Target = tuple[CompactFact | None, CompactFact | None]  # A reference and a guest's name.


class TopicDecider:
    def __init__(self, topic: Topic, mail: Mail, part: str, drafts: Drafts, *, is_alone: bool) -> None:
        self._topic, self._mail, self._part, self._drafts = topic, mail, part, drafts
        self._is_alone = is_alone  # No other topic of the text names a booking, so the subject speaks of this one.
        self._act, self._asking = kind_of(topic, mail.clauses("subject"))
        self._asked = any(clause.asked for clause in self._asking)
        self._guessed = all(clause.guessed for clause in self._asking)
        self._booked: list[Draft] = []

    def decide(self) -> None:
        match self._act:
            case "NEW" | "ALLOTMENT_HOLD" | "ALLOTMENT_RELEASE":
                self._stays(self._act)
            case "UPDATE":
                self._update()
            case "CANCEL":
                self._cancel()
            case _:
                self._unworded()
        self._rooming_lists()
        self._traces()

    def _targets(self) -> list[Target]:
        """Several where one request names several bookings, and none where the booking cannot be told."""
        topic = self._topic
        sure = guests_in(topic.live, sure=True)
        if references := topic.references:
            together = next(c for c in topic.clauses if references[0] in c.facts()).facts("reference")
            named = [fact for fact in references if fact in together]
            return [(fact, sure[0] if sure and len(named) == 1 else None) for fact in named]
        guests = sure or guests_in(topic.live, sure=False)
        around = self._mail.references_around(self._part) if self._is_alone and not any_says(self._asking, "other_booking") else []
        in_subject = bool(around) and around[0] in facts_of(self._mail.clauses("subject"))
        if len(around) == 1 and (in_subject or not sure or self._act != "NEW"):
            return [(around[0], sure[0] if sure else None)]
        if guests:
            return [(None, guests[0])]
        if around and any(WORDS("{same_rooms}|these|them|两个").search(clause.shape) for clause in topic.live):
            return [(fact, None) for fact in around]
        earlier = self._mail.guests_around() if self._is_alone and not around else []
        return [(None, earlier[0])] if len(earlier) == 1 else []

    def _draft(self, task_type: TaskType, clauses: list[Clause], target: Target) -> Draft:
        naming = [c for c in self._topic.live if any(fact in c.facts() for fact in target)]
        draft = Draft(task_type, units_of([*clauses, *naming]), reference=target[0], guest_name=target[1])
        self._drafts.tasks.append(draft)
        return draft

    def _risk(self, reason: DecidedReason, clauses: list[Clause]) -> None:
        self._drafts.risks.append(Risk(reason, units_of(clauses)))

    def _is_muted(self) -> bool:
        """Details beside a request for a quote, or a "not yet", are no order unless one is spelt out."""
        clauses = [*self._topic.lead, *self._topic.clauses]
        if self._is_alone and not self._mail.is_reply:
            clauses += self._mail.clauses("subject")
        return not self._asked and any(
            clause.says("moods.enquiry") or clause.says("moods.undecided") or (clause.mood == "NEGATION" and WORDS("{book}|{hold}").search(clause.shape))
            for clause in clauses
        )

    def _stays(self, task_type: TaskType) -> None:
        topic = self._topic
        stays = self._completed(stays_in(topic.live), task_type)
        is_empty = not any(stay.arrival or stay.rooms or stay.nights for stay in stays)
        if self._is_muted() or (is_empty and not self._may_be_empty(task_type)):
            return
        if not self._asked and task_type == "NEW" and self._only_describes(stays):
            return
        if len(stays) > 1 and any(WORDS("(?:^| )or |或|option|方案").search(c.shape) for stay in stays for c in stay.clauses):
            self._risk("UNCLEAR_ACTION", topic.live)
            return
        targets = self._targets() if task_type == "NEW" else [(fact, None) for fact in self._allotment_references(stays)]
        for target in targets or [(None, None)]:
            for stay in stays:
                draft = stay.fill(self._draft(task_type, self._asking, target))
                if len(stays) > 1 and task_type == "NEW":
                    draft.guest_name = next(iter(guests_in(stay.clauses, sure=not target[0])), draft.guest_name)
                if task_type == "ALLOTMENT_RELEASE":
                    draft.rooms = self._released(stay)
                draft.rate = next(iter(facts_of(topic.live, "rate")), None)
                self._booked.append(draft)

    def _allotment_references(self, stays: list[Stay]) -> list[CompactFact]:
        if self._topic.references or (stays[0].arrival and not self._is_alone):
            return self._topic.references
        in_subject = facts_of(self._mail.clauses("subject"), "reference")
        around = self._mail.references_around(self._part)
        return around if len(around) == 1 and (in_subject or not stays[0].arrival) else []

    def _released(self, stay: Stay) -> list[DraftRoom]:
        """The rooms that go back, and not those held or kept."""
        giving = [c for c in stay.clauses if not c.says("keeping")]
        first = next((index for index, c in enumerate(giving) if c in self._asking), 0)
        everything = any(WORDS("{whole}|{the_rest}").search(c.shape) and not c.facts("room", "count") for c in self._asking)
        held, counts = facts_of(giving[:first], "room"), facts_of(giving[first:], "count")
        if len(held) == len(counts) == 1 and not facts_of(giving[first:], "room"):
            return [DraftRoom(held[0], counts[0])]
        rooms = room_totals(giving[first:]) or ([] if everything else room_totals(giving) if stay.clauses else stay.rooms)
        named = [line for line in rooms if line.room and line.room.get("role") == "remove"]
        return named if named and any(c.facts("room") and c in self._asking and len(c.facts("room")) > len(named) for c in giving) else rooms

    def _may_be_empty(self, task_type: TaskType) -> bool:
        if task_type == "ALLOTMENT_RELEASE":
            return not self._guessed and (self._asked or any_says(self._topic.live, "allotment"))
        if task_type == "ALLOTMENT_HOLD" or any(clause.act == "ALLOTMENT_HOLD" for clause in self._asking):
            return self._asked and any_says(self._topic.live, "allotment")
        return self._asked or (not self._guessed and any_says(self._asking, "need") and not self._topic.references)

    def _only_describes(self, stays: list[Stay]) -> bool:
        topic = self._topic
        has_other_purpose = any(c.department or c.listed or c.act == "ROOMING_LIST" for c in topic.clauses)
        is_existing = any_says(topic.clauses, "moods.existing")
        return is_existing and not any_says(self._asking, "need") or (self._guessed and has_other_purpose and not stays[0].is_whole)

    def _completed(self, stays: list[Stay], task_type: TaskType) -> list[Stay]:
        """With what the subject, or an earlier mail that the request points at, adds to a stay."""
        stay, mail = stays[0], self._mail
        if len(stays) == 1 and not stay.is_whole and self._asked:
            asked_about = [c for c in self._topic.clauses if c.mood == "QUESTION"]
            stay.complete_from(stays_in(asked_about)[0])
            if self._drafts.tasks and any_says(self._topic.live, "ditto"):
                stay.complete_from(Stay.of(self._drafts.tasks[-1]))
        if len(stays) > 1 or not self._is_alone:
            return stays
        if not mail.is_reply and self._part != "subject":
            stay.complete_from(stays_in(mail.clauses("subject"))[0])
        points_back = any_says(self._topic.live, "earlier_mail") or not (stay.arrival or stay.rooms)
        if stay.is_whole and (stay.departure or stay.nights) or not (self._asked or any_says(self._topic.live, "accept")) or not (points_back or mail.is_reply) or mail.has_other_sources:
            return stays
        earlier = mail.earlier_stays(next(iter(self._topic.references), None))
        if task_type == "ALLOTMENT_RELEASE":
            earlier = [replace(each, rooms=[]) for each in earlier]
        if len(earlier) > 1 and not stay.arrival:
            return earlier
        if earlier:
            stay.complete_from(earlier[0])
        return stays

    def _update(self) -> None:
        topic = self._topic
        targets = self._targets()
        for target in targets or [(None, None)]:
            draft = Draft("UPDATE", units_of(self._asking), reference=target[0], guest_name=target[1])
            earlier = self._mail.earlier_stays(target[0])
            fill_update(draft, topic.live, earlier[0] if len(earlier) == 1 else Stay())
            if not self._asked and (self._is_muted() or not has_values(draft)):
                if not self._guessed and draft.target and not any(c.department or c.mood == "NEGATION" or c.listed for c in topic.clauses) and any(c.facts("reference") for c in self._asking):
                    self._risk("UNCLEAR_ACTION", self._asking)
            elif not draft.target:
                if self._asked or any_says(topic.clauses, "booking") or not self._guessed:
                    self._risk("UNCLEAR_TARGET", self._asking)
            elif has_values(draft) or any_says(self._asking, "changeable"):
                self._drafts.tasks.append(draft)
            elif not any(c.department or c.listed or c.act == "ROOMING_LIST" for c in topic.clauses):
                self._risk("UNCLEAR_ACTION", self._asking)

    def _cancel(self) -> None:
        topic = self._topic
        is_contradicted = any(c.mood in ("NEGATION", "POSSIBILITY") and WORDS("{cancel}|{cancelled}|{moods.unchanged}|{moods.undecided}").search(c.shape) for c in topic.clauses)
        if not self._asked and (is_contradicted or any(c.mood == "QUESTION" and WORDS("{cancel}|{cancelled}").search(c.shape) for c in topic.clauses)):
            return
        targets = self._targets()
        if len(targets) == 1 and not targets[0][0]:
            targets = [(None, guest) for guest in guests_in(self._asking, sure=False) if any_says(self._asking, "same_rooms")] or targets
        for target in targets:
            self._draft("CANCEL", self._asking, target)
        if not targets and (not self._guessed or any_says(topic.clauses, "booking")):
            self._risk("UNCLEAR_TARGET", self._asking)

    def _unworded(self) -> None:
        """A topic with no clear act. A whole stay with its target is an order, however tersely put."""
        topic = self._topic
        stays = stays_in(topic.live)
        has_purpose = any(c.listed or c.act == "ROOMING_LIST" or c.mood in ("PAYMENT", "NEGATION") and c.facts("reference") for c in topic.clauses) or any(c.mood for c in topic.lead)
        has_service = any(c.department for c in topic.clauses)
        is_aside = any(WORDS(r"{REFERENCE} ?\(").search(c.shape) and any(o.department for o in c.sentence) for c in topic.live)
        if stays[0].is_whole and not has_purpose and not is_aside and not self._is_muted() and not any_says(topic.clauses, "moods.existing"):
            if self._mail.is_reply and self._mail.earlier_stays(None) and not self._asking:
                self._risk("UNCLEAR_ACTION", [c for c in topic.live if c.facts()])
            else:
                self._asking = self._asking or [c for c in topic.live if c.facts("date", "room")]
                self._guessed = False
                self._stays("NEW")
        elif self._asking and not has_service and not has_purpose:
            is_pressing = any(c.says("please") or c.facts("reference") for c in self._asking) or (self._guessed and (topic.references or any_says(topic.live, "booking")))
            if is_pressing or (not self._guessed and topic.references):
                self._risk("UNCLEAR_ACTION", self._asking)

    def _attach(self, task_type: TaskType, clauses: list[Clause]) -> list[Draft]:
        """A trace or rooming list, for the booking just asked for or for the topic's target."""
        booked = [draft for draft in self._booked if draft.type == "NEW"]
        if booked:
            draft = Draft(task_type, units_of(clauses), booked[0].reference, booked[0].guest_name, linked=booked[0])
            drafts = [draft]
        else:
            drafts = [Draft(task_type, units_of(clauses), *target) for target in self._targets() or [(None, None)]]
        self._drafts.tasks += drafts
        return drafts

    def _rooming_lists(self) -> None:
        topic = self._topic
        announcing = topic.acting("ROOMING_LIST")
        if options := self._mail.options_in(topic.clauses):
            if self._booked and not self._booked[0].target:
                self._booked[0].guest_name = next(iter(facts_of([c for c in topic.clauses if c.listed], "name")), None)
            for draft in self._attach("ROOMING_LIST", announcing):
                draft.rooming_options = [option["id"] for option in options]
        elif announcing and not self._booked and self._act != "UPDATE":
            following = topic.clauses[topic.clauses.index(announcing[0]) :] if announcing[0] in topic.clauses else topic.clauses
            if len(facts_of(following, "name")) > 1 and not self._mail.has_other_sources:
                for draft in self._attach("ROOMING_LIST", announcing):
                    draft.guests = _rooms_of_names(following)
            elif any_says(announcing, "pointer") and not self._mail.has_other_sources:
                self._risk("UNCLEAR_ACTION", announcing)

    def _traces(self) -> None:
        if self._act == "CANCEL" or self._is_muted() or any(draft.type != "NEW" for draft in self._booked):
            return
        services = [clause for clause in self._topic.clauses if clause.department]
        if all(clause.guessed for clause in services) and (self._act not in (None, "VAGUE") and not any_says(services, "please") or not self._targets()):
            return
        for department in dict.fromkeys(clause.department for clause in services):
            own = [clause for clause in services if clause.department == department]
            if self._booked or self._targets() or any(WORDS("{asking}").search(clause.shape) for clause in own) or self._mail.has_other_sources:
                for draft in self._attach("TRACE", own):
                    draft.department = department or "NONE"


def _rooms_of_names(clauses: list[Clause]) -> list[list[CompactFact]]:
    rooms: list[list[CompactFact]] = []
    for clause in clauses:
        if names := clause.facts("name"):
            if rooms and WORDS(" *and {NAME}| *and {names.title}").match(clause.shape) and len(rooms[-1]) == 1:
                rooms[-1] += names
            else:
                rooms.append(names)
    return rooms
