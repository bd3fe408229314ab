n = int(input())
steps = 0
while n != 495:
    a, b, c = n // 100, n // 10 % 10, n % 10
    if a > b:
        a, b = b, a
    if b > c:
        b, c = c, b
    if a > b:
        a, b = b, a
    high = c * 100 + b * 10 + a
    low = a * 100 + b * 10 + c
    n = high - low
    steps += 1
print(steps)
