def hanoi(n: int, src: str, to: str, spare: str) -> None:
    if n == 1:
        print(1, src, "->", to)
        return
    hanoi(n - 1, src, spare, to)
    print(n, src, "->", to)
    hanoi(n - 1, spare, to, src)


discs = int(input())
hanoi(discs, "A", "C", "B")
