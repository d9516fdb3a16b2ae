"""Times one SPM round in NumPy. Reads the whole network and its rest as two square matrices of float32."""
import json
import sys
import time

import numpy as np

size, mirnas, runs = map(int, sys.argv[1:])
whole, rest = np.frombuffer(sys.stdin.buffer.read(), np.float32).astype(float).reshape(2, size, size)

seconds = []
for _ in range(runs):
    start = time.perf_counter()
    _, vectors = np.linalg.eigh(rest)
    values = (vectors * (whole @ vectors)).sum(0)
    scores = (vectors[mirnas:] * values) @ vectors[:mirnas].T
    seconds.append(time.perf_counter() - start)

print(json.dumps({"seconds": min(seconds), "result": scores[0].tolist()}))
