"""The pretrained encoder as a frozen trunk with adapted branches, in torch and in ONNX Runtime."""
