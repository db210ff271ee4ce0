"""A frozen BERT trunk with adapted branches, in torch and in ONNX Runtime."""
