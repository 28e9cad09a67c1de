"""A tool of your own: researcher ask --tools examples/weather.py "How warm is it in Tromsø?"

Weather data by Open-Meteo.com (CC BY 4.0), which needs no key.
"""

import os

import httpx
from langchain_core.tools import tool

PLACES = os.environ.get("WEATHER_PLACES_URL", "https://geocoding-api.open-meteo.com/v1/search")
FORECAST = os.environ.get("WEATHER_FORECAST_URL", "https://api.open-meteo.com/v1/forecast")


@tool
async def weather(city: str) -> str:
    """The temperature in a city now."""
    async with httpx.AsyncClient(timeout=20) as client:
        reply = await client.get(PLACES, params={"name": city, "count": 1})
        places = reply.raise_for_status().json().get("results")
        if not places:
            raise ValueError(f"no place is called {city}")
        where = {key: places[0][key] for key in ("latitude", "longitude")}
        reply = await client.get(FORECAST, params={**where, "current": "temperature_2m"})
    return (
        f"{reply.raise_for_status().json()['current']['temperature_2m']} °C in {places[0]['name']}"
    )
