using System.Collections.Generic;

namespace Paizhuo
{
    /// <summary>Knows the results and chat that the program has had, since the server may send them again.</summary>
    internal sealed class Repeats
    {
        private const int Kept = 100; // of each kind; the server repeats 20 lines
        private readonly Queue<int> reveals = new(), results = new();
        private readonly Queue<(int, double, string)> roomLines = new(), lobbyLines = new();
        private (string server, int userId) player;

        public void BelongTo(string server, int userId)
        {
            if (player == (server, userId)) return;
            player = (server, userId);
            reveals.Clear();
            results.Clear();
            roomLines.Clear();
            lobbyLines.Clear();
        }

        /// <summary>Whoever comes back to a room after leaving it is told its chat afresh.</summary>
        public void LeaveRoom() => roomLines.Clear();

        public bool IsNew(ChatLine line) =>
            Add(line.Channel == "lobby" ? lobbyLines : roomLines, (line.UserId, line.Time, line.Text), line.Earlier);

        public bool IsNew(MatchResult result) => Add(results, result.Match, result.Missed);

        /// <summary>Apart from results, since a socket may die between the two.</summary>
        public bool IsNewReveal(int match, bool missed) => Add(reveals, match, missed);

        private static bool Add<T>(Queue<T> had, T item, bool mayBeRepeat)
        {
            if (mayBeRepeat && had.Contains(item)) return false;
            if (had.Count == Kept) had.Dequeue();
            had.Enqueue(item);
            return true;
        }
    }
}
