from collections import Counter
def knn(X, y, rows, k):
    answers = []
    for r in rows:
        labels = [y[i] for i in nearest(X, r, k)]
        counts = Counter(labels)
        tied = [c for c in counts if counts[c] == max(counts.values())]
        while len(tied) > 1:
            gone = labels.pop()
            if gone in tied and gone not in labels:
                tied.remove(gone)
        answers.append(float(tied[0]))
    return answers
