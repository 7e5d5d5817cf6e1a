"""Asks through the proxy with the official client, whole and streamed, and prints what came back."""

import json
import sys

import openai

client = openai.OpenAI(api_key="none", base_url=sys.argv[1])
request = {"model": "mock", "messages": [{"role": "user", "content": "The fee is $25. What is it?"}]}


def whole():
    return client.chat.completions.create(**request)


def streamed():
    with client.chat.completions.stream(**request) as stream:
        return stream.get_final_completion()


for ask in whole, streamed:
    try:
        completion = ask()
        print(json.dumps([completion.choices[0].message.content, completion.usage.total_tokens]))
    except openai.APIStatusError as error:
        print(json.dumps([error.status_code, error.type]))
