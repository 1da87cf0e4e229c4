namespace Paizhuo
{
    /// <summary>The values of <see cref="PaizhuoException.Code"/>.</summary>
    public static class ErrorCode
    {
        /// <summary>The server's address is not a URL.</summary>
        public const string BadAddress = "bad_address";

        /// <summary>The server cannot be reached.</summary>
        public const string Network = "network";

        /// <summary>No answer came in time. The request may or may not have taken effect.</summary>
        public const string Timeout = "timeout";

        /// <summary>The socket is closed, or closed before the answer came.</summary>
        public const string Disconnected = "disconnected";

        /// <summary>This player has connected from somewhere else.</summary>
        public const string Replaced = "replaced";

        /// <summary>Something other than a paizhuo server answered.</summary>
        public const string BadReply = "bad_reply";

        /// <summary>The error is a <see cref="FuzhouException"/>.</summary>
        public const string Fuzhou = "fuzhou";

        /// <summary>The remembered player cannot be signed in. The error is a <see cref="PlayerLossException"/>.</summary>
        public const string PlayerLost = "player_lost";

        /// <summary>The call would give up the remembered player. The error is a <see cref="PlayerLossException"/>.</summary>
        public const string WouldLosePlayer = "would_lose_player";

        // The server's own.
        public const string Malformed = "malformed";
        public const string TooLarge = "too_large";
        public const string NoRoute = "no_route";
        public const string WrongMethod = "wrong_method";
        public const string RateLimited = "rate_limited";
        public const string StorageDown = "storage_down";
        public const string WrongNode = "wrong_node";
        public const string RoomMoving = "room_moving";
        public const string Internal = "internal";
        public const string NameTaken = "name_taken";
        public const string BadToken = "bad_token";
        public const string BadLogin = "bad_login";
        public const string BadProof = "bad_proof";
        public const string UnknownProvider = "unknown_provider";
        public const string ProviderDown = "provider_down";
        public const string IdentityTaken = "identity_taken";
        public const string LastIdentity = "last_identity";
        public const string NoPlayer = "no_player";
        public const string NoRelief = "no_relief";
        public const string TooFewCoins = "too_few_coins";
        public const string TooManyCoins = "too_many_coins";
        public const string NoResult = "no_result";
        public const string BadCards = "bad_cards";
        public const string ForbiddenOrigin = "forbidden_origin";
        public const string UnknownType = "unknown_type";
        public const string HelloFirst = "hello_first";
        public const string AlreadyHello = "already_hello";
        public const string UnknownGame = "unknown_game";
        public const string BadOption = "bad_option";
        public const string NoRoom = "no_room";
        public const string RoomFull = "room_full";
        public const string AlreadyInRoom = "already_in_room";
        public const string NotInRoom = "not_in_room";
        public const string TooManyRooms = "too_many_rooms";
        public const string ServerFull = "server_full";
        public const string AlreadyPlaying = "already_playing";
        public const string NotPlaying = "not_playing";
        public const string StaleTurn = "stale_turn";
        public const string NotYourTurn = "not_your_turn";
        public const string IllegalAction = "illegal_action";
        public const string CannotDissolve = "cannot_dissolve";
        public const string NoVote = "no_vote";
        public const string TooSoon = "too_soon";
        public const string PublicRoom = "public_room";
        public const string BadName = "bad_name";
        public const string Banned = "banned";
        public const string Muted = "muted";
        public const string TooManyBlocks = "too_many_blocks";
        public const string StaleVersion = "stale_version";
        public const string ReadOnly = "read_only";
        public const string TooManySaves = "too_many_saves";
        public const string NoSave = "no_save";
        public const string UnknownFunction = "unknown_function";
        public const string Conflict = "conflict";
        public const string PrivateReplay = "private_replay";
        public const string ReplayPruned = "replay_pruned";

        /// <summary>The server stopped a slow function. Unlike after <see cref="Timeout"/>, nothing has changed.</summary>
        public const string TimedOut = "timed_out";
    }
}
