"""A GGUF model on llama.cpp, as a LangChain chat model that calls tools under a grammar."""
