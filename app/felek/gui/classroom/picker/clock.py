"""The calendar by which an absence ends."""

from datetime import date, datetime, time, timedelta


def now() -> datetime:
    return datetime.now()


def today() -> date:
    return now().date()


def milliseconds_to_midnight() -> int:
    midnight = datetime.combine(today() + timedelta(days=1), time())
    return (midnight - now()) // timedelta(milliseconds=1) + 1
