n = int(input())
steps = 0
while n != 6174:
    digits = sorted(str(n).zfill(4))
    low = int("".join(digits))
    high = int("".join(reversed(digits)))
    n = high - low
    steps += 1
print(steps)
