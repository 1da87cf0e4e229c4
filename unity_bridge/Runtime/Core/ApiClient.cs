using System;
using System.Collections.Generic;
using System.Linq;

namespace Paizhuo
{
    /// <summary>The HTTP routes under /v1.</summary>
    public sealed class ApiClient
    {
        private readonly Server server;

        public ApiClient(Server server) => this.server = server;

        /// <summary>Makes a player with no password, and signs in.</summary>
        public Call<Session> AddGuest() => Send("POST", "guests", new Fields(), SignedIn);

        public Call<Session> SignUp(string name, string password) =>
            Send("POST", "users", new Fields { ["name"] = name, ["password"] = password }, SignedIn);

        public Call<Session> SignIn(string name, string password) =>
            Send("POST", "sessions", new Fields { ["name"] = name, ["password"] = password }, SignedIn);

        public Call SignOut() => Send("DELETE", "sessions", null, _ => server.Token = null);

        public Call<Profile> Me() => Get("me", json => new Profile(json));

        public Call<IReadOnlyList<GameInfo>> Games() =>
            Get("games", json => json["games"].List(game => new GameInfo(game)));

        /// <summary>Public rooms, those with a free seat first.</summary>
        public Call<IReadOnlyList<RoomInfo>> Rooms(int limit = 20) =>
            Get($"rooms?limit={limit}", json => json["rooms"].List(room => new RoomInfo(room)));

        /// <summary>The top of a board, which is "coins" or a game's.</summary>
        public Call<Leaderboard> Top(string board, int limit = 20) => Board(board, $"?limit={limit}");

        public Call<Leaderboard> AroundMe(string board, int limit = 20) => Board(board, $"/me?limit={limit}");

        /// <summary>Your finished matches with a lower id than `before`, newest first.</summary>
        public Call<IReadOnlyList<MatchInfo>> Matches(int limit = 20, int before = int.MaxValue) => Get(
            $"matches?limit={limit}&before={before}",
            json => json["matches"].List(match => new MatchInfo(match)));

        public Call<Replay> Replay(int match, int start = 0) =>
            Get($"matches/{match}?start={start}", json => new Replay(json));

        /// <summary>Suggests splits of a Thirteen Water hand, best first.</summary>
        public Call<Arrangements> Arrange(IEnumerable<Card> hand, int count = 5, string rules = "fuzhou") => Send(
            "POST",
            "thirteen/arrange",
            new Fields { ["hand"] = Card.Join(hand), ["count"] = count, ["rules"] = rules },
            json => new Arrangements(json));

        /// <summary>Names the front, middle and back rows so far, and looks for a foul.</summary>
        public Call<Verdict> Judge(IEnumerable<IEnumerable<Card>> rows, string rules = "fuzhou") => Send(
            "POST",
            "thirteen/judge",
            new Fields { ["rows"] = rows.Select(Card.Join), ["rules"] = rules },
            json => new Verdict(json));

        /// <summary>The moves of a Dou Dizhu hand that beat `last`, or with none all its leads.</summary>
        public Call<IReadOnlyList<LegalMove>> Moves(IEnumerable<Card> hand, IEnumerable<Card> last = null) => Send(
            "POST",
            "doudizhu/moves",
            new Fields { ["hand"] = Card.Join(hand), ["last"] = last == null ? "" : Card.Join(last) },
            json => json["moves"].List(move => new LegalMove(move)));

        public Call<ObstacleMap> Map(int width, int height, int obstacles, MapOptions options = null)
        {
            var fields = new Fields
            {
                ["width"] = width,
                ["height"] = height,
                ["obstacles"] = obstacles,
                ["seed"] = options?.Seed,
                ["connected"] = options?.Connected,
                ["min_height"] = options?.MinHeight,
                ["max_height"] = options?.MaxHeight,
                ["near_colour"] = options?.NearColour,
                ["far_colour"] = options?.FarColour,
                ["tile"] = options?.Tile,
                ["gap"] = options?.Gap,
            };
            return Get($"maps?{fields.ToQuery()}", json => new ObstacleMap(json));
        }

        private Session SignedIn(Json json)
        {
            var session = new Session(json);
            server.Token = session.Token;
            return session;
        }

        private Call<Leaderboard> Board(string board, string rest) =>
            Get($"leaderboards/{Uri.EscapeDataString(board)}{rest}", json => new Leaderboard(json));

        private Call<T> Get<T>(string path, Func<Json, T> read) => Send("GET", path, null, read);

        private Call<T> Send<T>(string method, string path, Fields body, Func<Json, T> read) => server.Send(
            method,
            "/v1/" + path,
            body,
            (json, status) => status == 200 ? read(json) : throw PaizhuoException.Read(json));
    }
}
